import { Trash2, X } from 'lucide-react';
import { useId } from 'react';
import type { Concept } from '../../engine/query/concepts.ts';
import { printQuery } from '../../engine/query/print.ts';
import type { Term } from '../../engine/query/tree.ts';
import type { ConceptCount } from '../../engine/ranking/concept-counts.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { plain, short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Bar } from './parts.tsx';
import { TermField } from './TermField.tsx';
import { useColour } from './useColour.ts';

interface Props {
  name: string;
  operator: string;
  excluded: boolean;
  /** Absent in a blank row. */
  filled: { row: Concept; count: ConceptCount } | undefined;
  /** The count that fills a bar. */
  most: number;
  onAdd: (terms: Term[]) => void;
  /** One term, or without one the whole row. */
  onRemove: (term?: number) => void;
}

const TERMS_SHOWN = 40;

export function ConceptRow({ name, operator, excluded, filled, most, onAdd, onRemove }: Props) {
  const { t } = useTranslation();
  const colourOf = useColour();
  const id = useId();
  const terms = filled?.row.terms ?? [];

  /** The button goes with what it removes, so the focus moves to the row's field. */
  function remove(term?: number) {
    document.getElementById(id)?.focus();
    onRemove(term);
  }

  return (
    <div
      className={classes('concept', excluded && 'excluded', !filled && 'blank')}
      role="group"
      aria-label={name}
    >
      <p className="concept-name">
        <b>{operator}</b> <span className="muted small">{name}</span>
      </p>
      <div className="concept-terms">
        {terms.slice(0, TERMS_SHOWN).map((term, i) => {
          const [text, df] = [printQuery(term), filled!.count.terms[i]];
          return (
            <span key={i} className="concept-entry">
              {i > 0 && <small className="muted">OR</small>}{' '}
              <span className={classes('concept-term', colourOf(text))}>
                <span className="clip">{text}</span>{' '}
                <small className={classes('number', df === 0 && 'problem')}>
                  {df !== undefined && short(df)}
                </small>
                <button aria-label={t('inside.concepts.remove', { name: text })} onClick={() => remove(i)}>
                  <X aria-hidden />
                </button>
              </span>
            </span>
          );
        })}
        {terms.length > TERMS_SHOWN && (
          <span className="muted small">{t('common.more', { count: terms.length - TERMS_SHOWN })}</span>
        )}
        {filled && filled.row.weight !== 1 && (
          <small className="muted">{t('tree.weight', { weight: plain(filled.row.weight) })}</small>
        )}
        {filled?.row.p !== undefined && (
          <small className="muted">{t('tree.ownP', { p: plain(filled.row.p) })}</small>
        )}
        <TermField
          {...{ id, onAdd }}
          label={t('inside.concepts.addTo', { row: name })}
          placeholder={t(
            `inside.concepts.placeholders.${excluded ? 'exclusion' : filled ? 'synonym' : 'concept'}`,
          )}
        />
      </div>
      {filled && (
        <>
          <p className="concept-counts small number">
            <span className="muted">{t('inside.concepts.hitCount', { count: filled.count.hits })}</span>{' '}
            <Bar share={filled.count.hits / most} />
            <b>{t('inside.concepts.leftCount', { count: filled.count.left })}</b>
            <Bar share={filled.count.left / most} />
          </p>
          <Button
            look="quiet"
            icon={Trash2}
            label={t('inside.concepts.remove', { name })}
            onPress={() => remove()}
          />
        </>
      )}
    </div>
  );
}
