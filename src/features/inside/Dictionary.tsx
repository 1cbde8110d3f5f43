import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import type { TermOrder } from '../../engine/indexing/term-orders.ts';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { fixed, short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './Dictionary.css';
import { LongTable } from './LongTable.tsx';
import { Bar, TermName, TermSearch } from './parts.tsx';
import { Postings } from './Postings.tsx';
import { setInside, useInside } from './setup.ts';
import { useLongRows } from './useLongRows.ts';

const ROW_REM = 1.9;
const NEIGHBOURS = 6;

/** The orders that make a column rise and fall, and the one that its first click gives. */
const SORTS = {
  term: { ascending: 'az', descending: 'za', first: 'az' },
  df: { ascending: 'rare', descending: 'common', first: 'common' },
  idf: { ascending: 'common', descending: 'rare', first: 'rare' },
} satisfies Record<string, Record<string, TermOrder>>;

function SortedHead({ column }: { column: keyof typeof SORTS }) {
  const { t } = useTranslation();
  const order = useInside('termOrder');
  const { ascending, descending, first } = SORTS[column];
  const sort = order === ascending ? 'ascending' : order === descending ? 'descending' : undefined;
  const termOrder = sort ? (order === ascending ? descending : ascending) : first;
  return (
    <th className={column === 'term' ? undefined : 'number'} aria-sort={sort}>
      <button onClick={() => setInside({ termOrder })}>
        {t(`inside.${column}`)}
        {sort === 'ascending' ? <ArrowUp aria-hidden /> : sort && <ArrowDown aria-hidden />}
      </button>
    </th>
  );
}

function Terms() {
  const { t } = useTranslation();
  const { size, kind } = useSummary();
  const [view, setTotal] = useLongRows(ROW_REM);
  const answer = useAnswer('dictionary', ({ run, inside }) => ({
    run,
    entry: inside.entry,
    order: inside.termOrder,
    search: inside.lookup,
    from: view.from,
    to: view.to,
  }));
  const { total = 0, rows = [], chosen } = answer?.value ?? {};
  setTotal(total);

  const { order, search = '', from = 0 } = answer?.request ?? {};
  const revealTop = useEffectEvent(() => view.reveal(0));
  useEffect(() => revealTop(), [order, search]);
  // A term from far away comes into view with some of its neighbours.
  const revealChosen = useEffectEvent(() => {
    const place = chosen?.place ?? -1;
    const margin = place >= view.to ? NEIGHBOURS : place < view.from ? -NEIGHBOURS : 0;
    if (place >= 0) view.reveal(Math.max(0, place + margin));
  });
  useEffect(() => revealChosen(), [chosen?.entry]);

  const tools = (
    <>
      <span className="muted number">{answer && t('inside.dictionary.terms', { count: total })}</span>
      <TermSearch />
    </>
  );
  return (
    <Panel title={t('inside.dictionary.title')} className="inside-tall" tools={tools}>
      <p className="inside-note">{t('inside.dictionary.about', { size })}</p>
      {total === 0 && search && <p className="callout">{t('inside.noTerm', { search })}</p>}
      <LongTable
        label={t('inside.dictionary.title')}
        className="dictionary-terms"
        {...{ view, total, from }}
        head={
          <>
            <SortedHead column="term" />
            <th className="wide-only">{kind === 'text' && t('inside.dictionary.forms')}</th>
            <SortedHead column="df" />
            <td />
            <SortedHead column="idf" />
          </>
        }
        rows={rows.map((row) => ({
          key: row.term,
          isChosen: row.term === chosen?.entry,
          onChoose: () => setInside({ entry: row.term }),
          name: <TermName {...row} />,
          cells: (
            <>
              <td className="clip muted wide-only">
                {row.isStop && <small className="dictionary-stop">{t('inside.stopWord')}</small>}{' '}
                {kind === 'text' && row.forms.join(', ')}
              </td>
              <td className="number">{short(row.df)}</td>
              <td>
                <Bar share={row.df / size} />
              </td>
              <td className="number">{row.idf !== undefined && fixed(row.idf)}</td>
            </>
          ),
        }))}
      />
    </Panel>
  );
}

export const Dictionary = () => (
  <div className="inside-split dictionary">
    <Terms />
    <Postings />
  </div>
);
