import { memo } from 'react';
import type { Surface } from '../../engine/ranking/contours.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import { surfaceOf, type Plane } from '../../engine/ranking/plane.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import type { Dots as DotList, Viewport } from '../../engine/ranking/scatter.ts';
import { sameContent } from '../../ui/same-content.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { AxisLabels } from '../plot/annotations.tsx';
import { Bands, Lines } from '../plot/Bands.tsx';
import { Dots, layoutOf, type Marker } from '../plot/Dots.tsx';
import { Frame } from '../plot/Frame.tsx';
import { inView, pixel, useGeometry } from '../plot/geometry.ts';
import '../plot/plot.css';
import { markClass } from './Letter.tsx';

interface Props {
  plane: Plane;
  scoring: Scoring;
  viewport: Viewport;
  dots: DotList;
  labels: [Piece[], Piece[]];
  threshold: number | undefined;
  selected: Marker;
  rival: Marker | undefined;
  hovered: Marker | undefined;
}

interface GroundProps extends Pick<Props, 'dots' | 'threshold'> {
  surface: Surface;
  hollow: boolean;
}

/** The bands and the dots. They arrive anew with every answer, so they are compared by content. */
const Ground = memo(
  function Ground({ surface, dots, hollow, threshold }: GroundProps) {
    const geometry = useGeometry();
    return (
      <>
        <Bands surface={surface} taken={[layoutOf(dots, geometry).crowd]}>
          {threshold !== undefined && <Lines className="threshold" surface={surface} levels={[threshold]} />}
        </Bands>
        <Dots dots={dots} hollow={hollow} />
      </>
    );
  },
  (before, after) => before.surface === after.surface && sameContent(before, after),
);

function Layers({ plane, scoring, dots, labels, threshold, selected, rival, hovered }: Props) {
  const { t } = useTranslation();
  const geometry = useGeometry();
  const { ofWeights, rem } = geometry;
  const score = surfaceOf(plane, scoring);
  const surface = inView(plane, scoring, geometry);
  const at = ({ x, y }: Marker) => `translate(${pixel(ofWeights(x, y))})`;
  return (
    <>
      <AxisLabels labels={labels} />
      <Ground {...{ surface, dots, threshold }} hollow={plane.held.length > 0} />
      <Lines className="own" surface={surface} levels={[score(selected.x, selected.y)]} />
      {[rival, selected].map(
        (marker, i) =>
          marker && (
            <g key={i} className={`leader ${markClass(1 - i)}`} transform={at(marker)}>
              <circle r={0.48 * rem} />
              <text>{t(i === 0 ? 'compare.letters.b' : 'compare.letters.a')}</text>
            </g>
          ),
      )}
      {hovered && <circle className="hovered" transform={at(hovered)} r={0.55 * rem} />}
    </>
  );
}

/** A contour plot to look at and not to handle: the bands, the documents, and A and B among them. */
export function SmallPlot(props: Props) {
  return (
    <Frame viewport={props.viewport}>
      <Layers {...props} />
    </Frame>
  );
}
