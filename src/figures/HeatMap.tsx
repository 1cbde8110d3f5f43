import { use } from 'react';
import { classes } from '../ui/classes.ts';
import './HeatMap.css';
import { shade } from './plot/geometry.ts';
import { termClass, TermColours } from './terms.tsx';

interface Props {
  label: string;
  /** The size of the whole matrix, and where this window of it starts. */
  size: [rows: number, columns: number];
  first: [row: number, column: number];
  documents: { id: string; number: number; title: string }[];
  rows: { term: string; colour: string | undefined; isStop: boolean; cells: (number | undefined)[] }[];
  /** The value that gets the strongest colour. */
  most: number;
  /** The columns are wide enough for a short name to stand level. */
  isWide: boolean;
  cellText: (value: number) => string;
  selected: string | undefined;
  onSelect: (id: string) => void;
}

const SHORT_NAME = 5;
/** The lowest value still gets a tint, so that no filled cell looks empty. */
const LEAST_SHADE = 0.35;
export const heat = (share: number) => shade(LEAST_SHADE + (1 - LEAST_SHADE) * share);

/** A window of the term-document matrix: terms down, documents across. */
export function HeatMap(props: Props) {
  const { label, size, first, documents, rows, most, isWide, cellText, selected, onSelect } = props;
  const colours = use(TermColours);
  const isUpright = isWide && documents.every(({ title }) => title.length <= SHORT_NAME);
  return (
    <table
      className={classes('heat-map', isUpright && 'upright')}
      aria-label={label}
      aria-rowcount={size[0] + 1}
      aria-colcount={size[1] + 1}
    >
      <thead>
        <tr aria-rowindex={1}>
          <td />
          {documents.map(({ id, number, title }, column) => (
            <th key={column} scope="col" aria-colindex={first[1] + column + 2}>
              <button
                className="clip"
                title={title}
                aria-pressed={id === selected}
                onClick={() => onSelect(id)}
              >
                {title !== `${number}` && <span className="muted number">{number}</span>} {title}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ term, colour, isStop, cells }, row) => (
          <tr key={row} aria-rowindex={first[0] + row + 2}>
            <th
              scope="row"
              className={classes(
                'clip',
                colour !== undefined && termClass(colours, colour),
                isStop && 'muted',
              )}
            >
              {term}
            </th>
            {cells.map((value, column) => (
              <td
                key={column}
                className={documents[column]!.id === selected ? 'selected' : undefined}
                style={value === undefined ? undefined : { background: heat(most > 0 ? value / most : 0) }}
              >
                {value !== undefined && cellText(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
