import { letterOf } from '../../engine/ranking/sets.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

interface Props {
  /** The clauses on the way to the whole, written with the sets' letters. */
  steps: string[];
  whole: string;
  rows: { inputs: boolean[]; steps: boolean[]; matches: boolean; count: number }[];
  lit: number | undefined;
  chosen: number | undefined;
  onLight: (region: number | undefined) => void;
  onChoose: (region: number) => void;
}

export const regionName = (inputs: boolean[]) =>
  inputs.map((inside, set) => `${inside ? '' : 'NOT '}${letterOf(set)}`).join(' AND ');

const Truth = ({ value, className }: { value: boolean; className?: string }) => (
  <td className={classes(value ? 'true' : 'muted', className)}>{Number(value)}</td>
);

export function TruthTable({ steps, whole, rows, lit, chosen, onLight, onChoose }: Props) {
  const { t } = useTranslation();
  return (
    <div className="scroll-x">
      <table
        className="table truth-table"
        aria-label={t('inside.sets.table')}
        onPointerLeave={() => onLight(undefined)}
      >
        <thead>
          <tr>
            {rows[0]!.inputs.map((_, set) => (
              <th key={set}>
                <var>{letterOf(set)}</var>
              </th>
            ))}
            {[...steps, whole].map((text, i) => (
              <th key={i} className={classes('clip', i < steps.length && 'wide-only')} title={text}>
                {text}
              </th>
            ))}
            <th className="number">{t('inside.sets.documents')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ inputs, matches, count, ...row }, region) => (
            <tr
              key={region}
              className={classes(region === lit && 'lit')}
              onPointerEnter={() => onLight(region)}
              onClick={() => onChoose(region)}
            >
              {inputs.map((value, i) => (
                <Truth key={i} value={value} />
              ))}
              {row.steps.map((value, i) => (
                <Truth key={i} value={value} className="wide-only" />
              ))}
              <Truth value={matches} className="whole" />
              <td className="number">
                <button
                  aria-pressed={region === chosen}
                  aria-label={t('inside.sets.listRegion', { count, region: regionName(inputs) })}
                  onFocus={() => onLight(region)}
                  onBlur={() => onLight(undefined)}
                >
                  {short(count)}
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
