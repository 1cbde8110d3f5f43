import { useId, type ReactNode } from 'react';
import { letterOf } from '../engine/ranking/sets.ts';
import { classes } from '../ui/classes.ts';
import { short } from '../ui/format.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import './Venn.css';

type Point = [number, number];

interface Props {
  label: string;
  sets: { name: ReactNode; className: string | undefined }[];
  /** In the order of a truth table's rows. */
  regions: { inputs: boolean[]; matches: boolean; count: number }[];
  lit: number | undefined;
  chosen: number | undefined;
  onLight: (region: number | undefined) => void;
  onChoose: (region: number) => void;
}

const [WIDTH, HEIGHT] = [600, 440];

/** For one, two and three sets: the circles, where their names go, and the middle of each region. */
// prettier-ignore
const LAYOUTS: { radius: number; centres: Point[]; names: Point[]; middles: Point[] }[] = [
  { radius: 150, centres: [[300, 230]], names: [[300, 62]], middles: [[60, 390], [300, 230]] },
  {
    radius: 145,
    centres: [[215, 230], [385, 230]],
    names: [[160, 66], [440, 66]],
    middles: [[60, 400], [445, 230], [155, 230], [300, 230]],
  },
  {
    radius: 118,
    centres: [[232, 162], [368, 162], [300, 278]],
    names: [[160, 32], [440, 32], [300, 424]],
    middles: [[60, 370], [300, 335], [415, 135], [366, 240], [185, 135], [234, 240], [300, 124], [300, 202]],
  },
];

const FRAME = `M0 0H${WIDTH}V${HEIGHT}H0Z`;
const circle = ([x, y]: Point, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** Up to three sets within the collection, with the count of each region. Areas are not to scale. */
export function Venn({ label, sets, regions, lit, chosen, onLight, onChoose }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const { radius, centres, names, middles } = LAYOUTS[sets.length - 1]!;
  return (
    <svg
      className={classes('venn', regions.some(({ count }) => count > 999) && 'long')}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={label}
      onPointerLeave={() => onLight(undefined)}
    >
      {centres.flatMap((centre, set) =>
        [true, false].map((inside) => (
          <clipPath key={`${set}${inside}`} id={`${id}${set}${inside}`}>
            <path d={(inside ? '' : FRAME) + circle(centre, radius)} clipRule="evenodd" />
          </clipPath>
        )),
      )}
      {regions.map(({ inputs, matches }, region) => (
        // A region is the whole frame, cut to the inside or the outside of each circle in turn.
        <g key={region} onPointerEnter={() => onLight(region)} onClick={() => onChoose(region)}>
          {inputs.reduce<ReactNode>(
            (shape, inside, set) => (
              <g clipPath={`url(#${id}${set}${inside})`}>{shape}</g>
            ),
            <path
              d={FRAME}
              className={classes('venn-region', matches && 'matches', region === lit && 'lit')}
            />,
          )}
        </g>
      ))}
      {sets.map(({ name, className }, set) => (
        <g key={set} className={classes('venn-set', className)}>
          <path d={circle(centres[set]!, radius)} />
          <text x={names[set]![0]} y={names[set]![1]}>
            <tspan className="venn-letter">{letterOf(set)}</tspan>
            <tspan dx={8}>{name}</tspan>
          </text>
        </g>
      ))}
      <text className="venn-outside" x={middles[0]![0]} y={middles[0]![1] + 28}>
        {t('inside.sets.outside')}
      </text>
      {regions.map(({ count, matches }, region) => (
        <text
          key={region}
          x={middles[region]![0]}
          y={middles[region]![1]}
          className={classes('venn-count', matches && 'matches', region === chosen && 'chosen')}
        >
          {short(count)}
        </text>
      ))}
    </svg>
  );
}
