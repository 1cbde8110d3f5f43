import { modelOf } from '../../engine/models/index.ts';
import { contourShape } from '../../engine/ranking/contour-shape.ts';
import type { Piece } from '../../engine/ranking/highlight.ts';
import { surfaceOf } from '../../engine/ranking/plane.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import { fixed, short } from '../../ui/format.ts';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { scoreText } from '../score-text.ts';
import type { PlotData } from './ContourPlot.tsx';

interface Props extends Pick<PlotData, 'plane' | 'dots' | 'leaders' | 'selected'> {
  scoring: Scoring;
  labels: [Piece[], Piece[]];
}

const LABEL_SHOWN = 100;

function Cells({ plane, scoring, dots }: Props) {
  const { t } = useTranslation();
  const score = surfaceOf(plane, scoring);
  const cells = { neither: [0, 0], x: [1, 0], y: [0, 1], both: [1, 1] } as const;
  return (
    <ul>
      {(['neither', 'x', 'y', 'both'] as const).map((name) => {
        const [x, y] = cells[name];
        const dot = dots.x.findIndex((each, i) => each === x && dots.y[i] === y);
        return (
          <li key={name}>
            {t(`access.plot.cells.${name}`, {
              size: short(dots.count[dot] ?? 0),
              score: scoreText(score(x, y), scoring.model),
            })}
          </li>
        );
      })}
    </ul>
  );
}

function Contours({ plane, scoring, leaders, selected }: Props) {
  const { t } = useTranslation();
  const lang = useTextLanguage();
  const score = surfaceOf(plane, scoring);
  const { form, favours } = contourShape(score);
  // The contours of a slice hold for the selected document alone.
  const isSlice = plane.held.length > 0;
  const listed = leaders.some(({ id }) => id === selected.id) ? leaders : [...leaders, selected];
  return (
    <>
      <p>
        {t(`access.plot.form.${form}`)} {form !== 'flat' && t(`access.plot.favours.${favours}`)}{' '}
        {t('access.plot.landmarks', {
          none: short(score(0, 0), 3),
          x: short(score(1, 0), 3),
          y: short(score(0, 1), 3),
          middle: short(score(0.5, 0.5), 3),
          both: short(score(1, 1), 3),
        })}
      </p>
      {leaders.length > 0 && (
        <table aria-label={t('access.plot.leaders')}>
          <thead>
            <tr>
              <th>{t('access.document')}</th>
              <th>{t('compare.curves.rank')}</th>
              <th>x</th>
              <th>y</th>
              {!isSlice && <th>{t('access.plot.value')}</th>}
            </tr>
          </thead>
          <tbody>
            {listed.map(({ id, title, rank, x, y }) => (
              <tr key={id}>
                <th scope="row" lang={lang}>
                  {title}
                </th>
                <td>{short(rank)}</td>
                <td>{short(x, 3)}</td>
                <td>{short(y, 3)}</td>
                {!isSlice && <td>{fixed(score(x, y))}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** A plot in words: its axes, the shape of its contours, and where the leading documents lie. */
export function PlotText(props: Props) {
  const { t } = useTranslation();
  const [x, y] = props.labels.map((pieces) =>
    pieces
      .map(({ text }) => text)
      .join('')
      .slice(0, LABEL_SHOWN),
  );
  return (
    <>
      <p>{t('access.plot.axes', { x: x!, y: y! })}</p>
      {modelOf(props.scoring.model).reads === 'presence' ? <Cells {...props} /> : <Contours {...props} />}
    </>
  );
}
