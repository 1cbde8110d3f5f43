import { useSummary } from '../../state/collections/open.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Bar, TermName } from './parts.tsx';
import { setInside } from './setup.ts';

interface Props {
  entries: { term: string; colour: string | undefined; isStop: boolean; count: number; df: number }[];
  total: number;
  lit: string | undefined;
  onLight: (term: string | undefined) => void;
}

/** The terms that a text comes to. */
export function Bag({ entries, total, lit, onLight }: Props) {
  const { t } = useTranslation();
  const { kind } = useSummary();
  const most = Math.max(...entries.map(({ count }) => count));
  return (
    <Panel title={t('inside.text.bag')} className={classes('text-bag', kind === 'text' && 'inside-tall')}>
      <p className="inside-note">{t('inside.text.bagDetail')}</p>
      <div className="inside-scroller">
        <table className="table" aria-label={t('inside.text.bag')} onPointerLeave={() => onLight(undefined)}>
          <thead>
            <tr>
              <th>{t('inside.term')}</th>
              <th colSpan={2}>{t(kind === 'weights' ? 'inside.weight' : 'inside.count')}</th>
              <th className="number">{t('inside.df')}</th>
            </tr>
          </thead>
          <tbody>
            {entries.map((entry, i) => (
              <tr
                key={i}
                className={classes(entry.term === lit && 'lit', entry.isStop && 'stop')}
                onPointerEnter={() => onLight(entry.term)}
              >
                <th scope="row">
                  <button
                    className="clip"
                    disabled={entry.df === 0}
                    onFocus={() => onLight(entry.term)}
                    onClick={() => setInside({ section: 'dictionary', entry: entry.term, lookup: '' })}
                  >
                    <TermName {...entry} />
                  </button>
                </th>
                <td className="number">{short(entry.count)}</td>
                <td>
                  <Bar share={entry.count / most} />
                </td>
                <td className="number">{short(entry.df)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {total > entries.length && (
          <p className="muted small">{t('common.more', { count: total - entries.length })}</p>
        )}
      </div>
    </Panel>
  );
}
