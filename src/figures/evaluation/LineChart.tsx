import { memo, useState, type PointerEvent } from 'react';
import { CartesianGrid, ScatterChart, XAxis, YAxis } from 'recharts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { sameContent } from '../../ui/same-content.ts';
import { Settled } from '../../ui/Settled.tsx';
import { useEscape } from '../../ui/useEscape.ts';
import { useSize } from '../../ui/useSize.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { AXIS } from '../axis.ts';
import { pixel, roundSteps } from '../plot/geometry.ts';
import { colourClass, Stroke, Swatch, type Line } from './lines.tsx';
import { LineTable, Readout, type Step } from './LineFigures.tsx';

interface Props {
  /** What the chart shows, for those who cannot see it. */
  title: string;
  xLabel: string;
  yLabel: string;
  steps: Step[];
  ticks: Step[];
  lines: Line[];
  fromZero?: boolean;
}

const marginsOf = (rem: number) => ({ left: 3.3 * rem, bottom: 2.4 * rem, edge: 0.6 * rem });

/** Round levels that take in all the values. */
function levelsAround(values: number[]) {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const step = roundSteps(0, Math.max(high - low, 0.02), 6)[1]!;
  const bottom = Math.min(Math.floor(low / step + 1e-9), Math.round(1 / step) - 1);
  const top = Math.max(Math.ceil(high / step - 1e-9), bottom + 1);
  return Array.from({ length: top - bottom + 1 }, (_, i) => (bottom + i) * step);
}

type AxesProps = Record<'width' | 'height' | 'rem', number> & { ticks: Step[]; levels: number[] };

/** recharts is slow to render, so it draws the axes alone, and only when they change. */
const Axes = memo(function Axes({ width, height, rem, ticks, levels }: AxesProps) {
  // Its numbers follow the language.
  useTranslation();
  const { left, bottom, edge } = marginsOf(rem);
  return (
    <ScatterChart
      {...{ width, height }}
      margin={{ top: edge, right: edge, left: 0, bottom: 0 }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} syncWithTicks />
      <XAxis
        {...AXIS}
        dataKey="x"
        height={bottom}
        domain={[0, 1]}
        ticks={ticks.map(({ at }) => at)}
        tickFormatter={(_, i) => ticks[i]!.label}
      />
      <YAxis
        {...AXIS}
        dataKey="y"
        width={left}
        domain={[levels[0]!, levels.at(-1)!]}
        ticks={levels}
        tickFormatter={(level: number) => short(level)}
      />
    </ScatterChart>
  );
}, sameContent);

export function LineChart({ title, xLabel, yLabel, steps, ticks, lines, fromZero }: Props) {
  const [frame, { width, height, rem }] = useSize();
  const [lastPointed, setPointed] = useState<number>();
  // The keyboard can change the steps while the pointer rests on the chart.
  const pointed = lastPointed !== undefined && lastPointed < steps.length ? lastPointed : undefined;
  useEscape(() => setPointed(undefined));
  const [lit, setLit] = useState<number>();
  const known = lines.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const levels = levelsAround(fromZero && known.length > 0 ? [0, ...known] : known);
  const { left, bottom, edge } = marginsOf(rem);
  const [across, down] = [width - left - edge, height - bottom - edge];
  const x = (step: number) => left + steps[step]!.at * across;
  const y = (value: number) => edge + (down * (levels.at(-1)! - value)) / (levels.at(-1)! - levels[0]!);
  const pathOf = ({ values }: Line) =>
    values
      .map((value, i) =>
        value === undefined ? '' : `${values[i - 1] === undefined ? 'M' : 'L'}${pixel([x(i), y(value)])}`,
      )
      .join('');

  function point({ clientX, currentTarget }: PointerEvent) {
    const distances = steps.map((_, i) =>
      Math.abs(x(i) + currentTarget.getBoundingClientRect().left - clientX),
    );
    setPointed(distances.indexOf(Math.min(...distances)));
  }

  return (
    <figure className="line-chart">
      <div
        className="line-frame"
        ref={frame}
        role="img"
        aria-label={title}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        {width > 0 && <Axes {...{ width, height, rem, ticks, levels }} />}
        <svg {...{ width, height }}>
          <text className="line-axis-label" x={left + across / 2} y={height - 0.3 * rem}>
            {xLabel}
          </text>
          <text
            className="line-axis-label"
            transform={`translate(${0.7 * rem} ${edge + down / 2}) rotate(-90)`}
          >
            {yLabel}
          </text>
          {pointed !== undefined && <path className="line-cursor" d={`M${x(pointed)} ${edge}v${down}`} />}
          {lines.map((line, i) => {
            const value = line.values[pointed ?? -1];
            return (
              <g
                key={i}
                className={classes(colourClass(line.look), lit !== undefined && lit !== i && 'faded')}
              >
                <Stroke {...line} path={pathOf(line)} />
                {value !== undefined && <circle cx={x(pointed!)} cy={y(value)} r={0.25 * rem} />}
              </g>
            );
          })}
        </svg>
      </div>
      {pointed !== undefined && <Readout {...{ xLabel, steps, lines }} step={pointed} />}
      <ul className="line-legend" aria-hidden onPointerLeave={() => setLit(undefined)}>
        {lines.map((line, i) => (
          <li key={i} onPointerEnter={() => setLit(i)}>
            <Swatch {...line} /> {line.label}
          </li>
        ))}
      </ul>
      <Settled>
        <LineTable {...{ title, xLabel, steps, lines }} />
      </Settled>
    </figure>
  );
}
