import type { Point } from '../../engine/ranking/contours.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import { surfaceOf, type Plane } from '../../engine/ranking/plane.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import type { Dots as DotList, Viewport } from '../../engine/ranking/scatter.ts';
import { classes } from '../../ui/classes.ts';
import { fixed, short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { AxisLabels, PointTag, Tag } from './annotations.tsx';
import { Bands, levelsOf, Lines } from './Bands.tsx';
import { distanceOf, DistanceLine } from './Distance.tsx';
import { areNamed, Dots, layoutOf, Leaders, pileLabels, Rings, type Marker } from './Dots.tsx';
import { Frame } from './Frame.tsx';
import { inView, useGeometry, pixel } from './geometry.ts';
import type { Box, Taken } from './placement.ts';
import './plot.css';
import { Pointer, type PlotEvents } from './Pointer.tsx';

export interface PlotData {
  plane: Plane;
  dots: DotList;
  leaders: Marker[];
  /** Where the documents that are judged relevant lie. */
  relevant?: Point[];
  selected: Marker;
  hovered: Marker | undefined;
}

interface Props extends PlotData, PlotEvents {
  scoring: Scoring;
  viewport: Viewport;
  labels: [Piece[], Piece[]];
  /** The level at which the threshold falls, on the plot that has one. */
  threshold: number | undefined;
  pinned: { plane: Plane; scoring: Scoring } | undefined;
  probe: Point | undefined;
  showsDistance: boolean;
}

const TITLE_SHOWN = 30;

function Layers(props: Props) {
  const geometry = useGeometry();
  const { plane, scoring, dots, leaders, selected, hovered, probe, pinned, threshold } = props;
  const { t } = useTranslation();
  const { ofWeights, rem } = geometry;
  const score = surfaceOf(plane, scoring);
  const surface = inView(plane, scoring, geometry);
  const ghost = pinned && inView(pinned.plane, pinned.scoring, geometry);
  const isSlice = plane.held.length > 0;
  const point = [selected.x, selected.y] as const;

  // Labels are placed in order of importance, each clear of the documents and of the labels before it.
  const taken: Taken = [
    layoutOf(dots, geometry).crowd,
    ...[selected, ...leaders].map(({ x, y }): Box => ({ at: ofWeights(x, y), half: [0.6 * rem, 0.6 * rem] })),
  ];
  const piles = pileLabels(dots, geometry, taken);
  taken.push(...piles);
  const distance =
    props.showsDistance && !isSlice && distanceOf(plane.clause.kind, point, score(...point), geometry, taken);
  if (distance) taken.push(...distance.boxes);

  const at = (place: Point) => `translate(${pixel(ofWeights(...place))})`;
  const [x, y] = probe ?? point;
  // A letter takes about 0.45 rem, and the score needs nine of them.
  const room = Math.min(TITLE_SHOWN, Math.max(8, Math.floor(geometry.side / (0.45 * rem)) - 9));
  const name = ({ title }: Marker) => (title.length > room ? `${title.slice(0, room)}…` : title);

  return (
    <>
      <g className={classes(hovered && 'pointing')} aria-hidden>
        <AxisLabels labels={props.labels} />
        <Bands surface={surface} taken={taken}>
          {ghost && <Lines className="ghost" surface={ghost} levels={levelsOf(surface)} />}
          {threshold !== undefined && <Lines className="threshold" surface={surface} levels={[threshold]} />}
          <Lines className="own" surface={surface} levels={[score(...point)]} />
          {probe && <Lines className="of-probe" surface={surface} levels={[score(...probe)]} />}
        </Bands>
        {distance && <DistanceLine {...distance} />}
        <Rings points={props.relevant ?? []} />
        <Dots dots={dots} hollow={isSlice} />
        {piles.map(({ at: [x, y], text }, i) => (
          <text key={i} className="note" x={x} y={y}>
            {text}
          </text>
        ))}
        {distance && !probe && <Tag at={distance.tag.at} text={distance.text} className="of-selected" />}
        <Leaders leaders={leaders} hollow={isSlice} />
        <g className="leader selected" transform={at(point)}>
          <circle r={0.62 * rem} />
          <text>
            {areNamed([selected, ...leaders]) ? selected.title : selected.rank < 100 && selected.rank}
          </text>
        </g>
        {probe && (
          <>
            <path
              className="probe"
              transform={at(probe)}
              d={`M0 ${-0.6 * rem}l${0.6 * rem} ${0.6 * rem}L0 ${0.6 * rem}L${-0.6 * rem} 0z`}
            />
            <PointTag
              point={probe}
              className="of-probe"
              text={t('plot.probe', { x: short(x), y: short(y), score: fixed(score(x, y)) })}
            />
          </>
        )}
        {hovered && (
          <>
            <circle className="hovered" transform={at([hovered.x, hovered.y])} r={0.8 * rem} />
            <PointTag
              point={[hovered.x, hovered.y]}
              className="of-hovered"
              text={isSlice ? name(hovered) : `${name(hovered)} · ${fixed(score(hovered.x, hovered.y))}`}
            />
          </>
        )}
      </g>
      <Pointer
        {...props}
        label={t('plot.point', {
          name: probe ? t('plot.probeName') : selected.title,
          x: short(x),
          y: short(y),
          score: fixed(score(x, y)),
        })}
      />
    </>
  );
}

/** One operator's scores over two axes, with the documents on them. It fills the width that it is given. */
export function ContourPlot(props: Props) {
  return (
    <Frame viewport={props.viewport}>
      <Layers {...props} />
    </Frame>
  );
}
