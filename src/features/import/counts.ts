import { t } from 'i18next';

const THINGS = ['documents', 'topics', 'judgments'] as const;

export const countsText = (counts: Record<(typeof THINGS)[number], number>) =>
  THINGS.filter((thing) => counts[thing] > 0)
    .map((thing) => t(`common.${thing}`, { count: counts[thing] }))
    .join(', ');
