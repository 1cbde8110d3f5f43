import type { Piece } from '../../engine/ranking/highlight.ts';
import { surfaceOf } from '../../engine/ranking/plane.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import { WHOLE_SQUARE } from '../../engine/ranking/scatter.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { useSize } from '../../ui/useSize.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { scoreText } from '../score-text.ts';
import { AxisLabels } from './annotations.tsx';
import type { PlotData } from './ContourPlot.tsx';
import { GeometryContext, geometryOf, shade } from './geometry.ts';
import './plot.css';

interface Props extends PlotData {
  scoring: Scoring;
  labels: [Piece[], Piece[]];
  onSelect: (document: number) => void;
}

const CELLS = [0, 1].flatMap((y) => [0, 1].map((x) => ({ x, y })));

/** A model that reads only presence is a step, with no contours: four cells say it all. */
export function PresenceCells({ plane, scoring, dots, selected, hovered, labels, onSelect }: Props) {
  const { t } = useTranslation();
  const [ref, { width, rem }] = useSize();
  const geometry = geometryOf(width, rem, WHOLE_SQUARE);
  const { left, top, side } = geometry;
  const half = side / 2;
  const score = surfaceOf(plane, scoring);
  const tick = (axis: number, at: number) =>
    plane.clause.operands[axis]!.kind === 'term'
      ? t(at ? 'plot.present' : 'plot.absent')
      : t(at ? 'plot.true' : 'plot.false');

  const cells = CELLS.map(({ x, y }) => {
    const dot = dots.x.findIndex((each, i) => each === x && dots.y[i] === y);
    const holds = (marker: { x: number; y: number } | undefined) => marker?.x === x && marker.y === y;
    return (
      <g
        key={`${x}${y}`}
        className={classes('cell', holds(selected) && 'selected', holds(hovered) && 'pointed')}
        transform={`translate(${left + x * half} ${top + (1 - y) * half})`}
        onClick={() => dot >= 0 && onSelect(dots.document[dot]!)}
      >
        <rect
          x={2}
          y={2}
          width={half - 4}
          height={half - 4}
          rx={0.4 * rem}
          style={{ fill: shade(score(x, y) * 0.85) }}
        />
        <text className="cell-count" x={half / 2} y={half / 2 - 0.9 * rem}>
          {short(dots.count[dot] ?? 0)}
        </text>
        <text x={half / 2} y={half / 2 + 0.5 * rem}>
          {t('plot.documents', { count: dots.count[dot] ?? 0 })}
        </text>
        <text className="cell-score" x={half / 2} y={half / 2 + 1.8 * rem}>
          {t('plot.cellScore', { score: scoreText(score(x, y), scoring.model) })}
        </text>
      </g>
    );
  });

  return (
    <div className="plot" ref={ref}>
      {side > 0 && (
        <svg width={width} height={geometry.height} aria-hidden>
          {cells}
          {[0, 1].map((at) => (
            <g key={at} className="cell-tick">
              <text x={left + (at + 0.5) * half} y={top + side + 0.7 * rem}>
                {tick(0, at)}
              </text>
              <text transform={`translate(${left - 0.8 * rem} ${top + (1.5 - at) * half}) rotate(-90)`}>
                {tick(1, at)}
              </text>
            </g>
          ))}
          <GeometryContext value={geometry}>
            <AxisLabels labels={labels} />
          </GeometryContext>
        </svg>
      )}
    </div>
  );
}
