import { fixed, percent } from '../../ui/format.ts';
import { t } from '../../ui/useTranslation.ts';

const LEAST_P = 0.001;

export const gainText = (gain: number) => `${gain < 0 ? '−' : '+'}${percent(Math.abs(gain))}`;

export const intervalText = (interval: [number, number] | undefined) =>
  interval
    ? t('evaluate.interval', { low: gainText(interval[0]), high: gainText(interval[1]) })
    : t('evaluate.noInterval');

export const intervalSentence = (interval: [number, number] | undefined) =>
  interval ? t('evaluate.headline.interval', { interval: intervalText(interval) }) : t('evaluate.oneTopic');

export const pValueText = (p: number) => (p < LEAST_P ? `< ${fixed(LEAST_P)}` : fixed(p));
