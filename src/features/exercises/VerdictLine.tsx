import { Check, CircleAlert, Lightbulb, X } from 'lucide-react';
import type { Verdict } from '../../engine/exercises/check.ts';
import type { Part } from '../../engine/exercises/question.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

const ICONS = {
  right: Check,
  slip: Lightbulb,
  close: Lightbulb,
  wrong: X,
  blank: CircleAlert,
  unreadable: CircleAlert,
};

/** `named` says which part is meant, where a question has several. */
export function VerdictLine({ part, verdict, named }: { part: Part; verdict: Verdict; named: boolean }) {
  const { t } = useTranslation();
  const Icon = ICONS[verdict.outcome];
  const outcome = verdict.outcome === 'unreadable' && part.name === 'order' ? 'unfinished' : verdict.outcome;
  return (
    <p className={`exercise-verdict is-${verdict.outcome}`}>
      <Icon aria-hidden />
      <span>
        {named && <b>{t(`exercises.parts.${part.name}`)}: </b>}
        {t(`exercises.verdicts.${outcome}`)}{' '}
        {verdict.outcome === 'slip' && (
          <>
            <b>{t(`exercises.slips.${verdict.slip}.name`)}.</b> {t(`exercises.slips.${verdict.slip}.advice`)}
          </>
        )}
      </span>
    </p>
  );
}
