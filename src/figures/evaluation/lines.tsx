import { classes } from '../../ui/classes.ts';
import { COLOURS } from '../terms.tsx';
import './lines.css';

export interface Line {
  label: string;
  /** Its place among the colours and dashes. The line that the others are held against has none. */
  look?: number;
  isChosen?: boolean;
  /** One for each step of the chart, as far as they are known. */
  values: (number | undefined)[];
}

/** So that lines differ by more than their colour. */
const DASHES = ['none', '7 3', '2 2.5', '9 2.5 2 2.5', '4 2.5', '14 3'];

export const colourClass = (look: number | undefined) =>
  look === undefined ? 'line-reference' : `term-${look % COLOURS}`;

export function Stroke({ look, isChosen, path }: Pick<Line, 'look' | 'isChosen'> & { path: string }) {
  return (
    <path
      className={classes('line-stroke', colourClass(look), isChosen && 'chosen')}
      strokeDasharray={DASHES[(look ?? 0) % DASHES.length]}
      d={path}
    />
  );
}

export function Swatch(line: Pick<Line, 'look' | 'isChosen'>) {
  return (
    <svg className="line-swatch" viewBox="0 0 22 8" aria-hidden>
      <Stroke {...line} path="M0 4H22" />
    </svg>
  );
}
