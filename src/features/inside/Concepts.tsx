import {
  conceptsOf,
  printConcepts,
  withoutTerms,
  withTerms,
  type Concepts as Rows,
} from '../../engine/query/concepts.ts';
import { useAnswer } from '../../state/answers.ts';
import { passesCheck, readingOf, useShown } from '../../state/query.ts';
import { replaceQuery } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { ConceptRow } from './ConceptRow.tsx';
import './Concepts.css';
import { Documents, QueryText } from './parts.tsx';

const ROWS_SHOWN = 30;

/** Changes the nth concept or exclusion, if there is one yet. It reads the query anew, since the rows on screen may lag. */
function edit(excluded: boolean, nth: number, change: (now: Rows, at: number | undefined) => Rows) {
  const now = conceptsOf(readingOf(useShown.getState().run.query).tree);
  if (!now) return;
  const at = [...now.rows.keys()].filter((each) => now.rows[each]!.excluded === excluded)[nth];
  const query = printConcepts(change(now, at));
  if (passesCheck(query)) replaceQuery(query);
}

function OtherShape({ equivalent }: { equivalent: string | undefined }) {
  const { t } = useTranslation();
  return (
    <div className="empty concepts-other">
      <p>{t('inside.concepts.otherShape')}</p>
      {equivalent !== undefined && (
        <>
          <p>{t('inside.concepts.equivalent')}</p>
          <p className="concepts-equivalent">
            <QueryText text={equivalent} />
          </p>
        </>
      )}
      <div className="row">
        {equivalent !== undefined && (
          <Button look="primary" onPress={() => replaceQuery(equivalent)}>
            {t('inside.concepts.rewrite')}
          </Button>
        )}
        <Button onPress={() => replaceQuery('')}>{t('inside.concepts.afresh')}</Button>
      </div>
    </div>
  );
}

export function Concepts() {
  const { t } = useTranslation();
  const answer = useAnswer('concepts', ({ run }) => ({ query: run.query }));
  if (!answer) return null;
  const { concepts, counts, equivalent, result } = answer.value;
  const rows = (concepts?.rows ?? []).map((row, at) => ({ row, count: counts[at]! }));
  const hidden = Math.max(0, rows.length - ROWS_SHOWN);
  const most = Math.max(1, ...counts.flatMap(({ hits, left }) => [hits, left]));

  /** A blank row follows the concepts always, and stands for the exclusions until there are some. */
  function group(excluded: boolean) {
    const filled = rows.slice(0, ROWS_SHOWN).filter(({ row }) => row.excluded === excluded);
    const hasBlank = !excluded || filled.length === 0;
    // Keys go by place, so a blank row keeps the focus when its first term arrives.
    return [...filled, ...(hasBlank ? [undefined] : [])].map((each, i) => (
      <ConceptRow
        key={`${excluded} ${i}`}
        {...{ excluded, most }}
        name={t(
          excluded
            ? i === 0
              ? 'inside.concepts.exclusions'
              : 'inside.concepts.moreExclusions'
            : 'inside.concepts.concept',
          { number: i + 1 },
        )}
        operator={excluded ? 'NOT' : i > 0 ? 'AND' : ''}
        filled={each}
        onAdd={(terms) =>
          edit(excluded, i, (now, at) => withTerms(now, at ?? (excluded ? 'exclusion' : 'concept'), terms))
        }
        onRemove={(term) =>
          edit(excluded, i, (now, at) => (at === undefined ? now : withoutTerms(now, at, term)))
        }
      />
    ));
  }

  return (
    <div className="inside-split">
      <Panel title={t('inside.concepts.title')}>
        <p className="inside-note">{t('inside.concepts.about')}</p>
        {concepts ? (
          <>
            {group(false)}
            {group(true)}
            {hidden > 0 && <p className="callout">{t('inside.concepts.moreRows', { count: hidden })}</p>}
          </>
        ) : (
          <OtherShape equivalent={equivalent} />
        )}
      </Panel>
      <div className="concepts-result">
        <Documents title={t('inside.result')} {...result} />
      </div>
    </div>
  );
}
