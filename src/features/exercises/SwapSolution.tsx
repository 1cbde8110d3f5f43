import type { NumberPart, Question } from '../../engine/exercises/question.ts';
import { scoresOf } from '../../engine/exercises/task.ts';
import { CurveChart } from '../../figures/compare/CurveChart.tsx';
import { Formula, latexNumber as n } from '../../figures/Formula.tsx';
import { fixed } from '../../ui/format.ts';
import { evenStops } from '../../ui/stops.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { documentName } from './wording.ts';

const STOPS = evenStops(1, 6, 0.05);
const ignore = () => undefined;

export function SwapSolution({ question }: { question: Question & { type: 'swap' } }) {
  const { t } = useTranslation();
  const { uneven, even } = question;
  const { key } = question.parts[0] as NumberPart;
  const isAnd = question.query.includes('AND');
  const scoresAt = (p: number) => scoresOf({ ...question, scoring: { ...question.scoring, p } });

  const table = STOPS.map(scoresAt);
  const curves = [0, 1].map((document) => {
    const id = documentName(document + 1);
    return { document, id, title: id, scores: table.map((scores) => scores[document]!), ranks: [] };
  });
  const [score] = scoresAt(key) as [number];
  const [before, after] = table[0]![0]! > table[0]![1]! ? [1, 2] : [2, 1];
  const outcome = t('exercises.solution.swapped', {
    before: documentName(before),
    after: documentName(after),
    p: fixed(key),
    score: fixed(score),
  });

  const sum = ({ terms, distance }: typeof even) =>
    String.raw`${terms === 1 ? '' : `${terms}\\cdot `}${n(distance)}^p`;
  const [ratio, counts] = [`${n(uneven.distance)}/${n(even.distance)}`, n(even.terms / uneven.terms)];
  return (
    <div className="exercise-sides">
      <div className="stack" data-formula={t('exercises.kinds.swap')}>
        <p>
          {t(isAnd ? 'exercises.solution.swapAnd' : 'exercises.solution.swapOr', {
            left: documentName(uneven.document),
            right: documentName(even.document),
          })}
        </p>
        <Formula latex={`${sum(uneven)}=${sum(even)}`} />
        <p>{t('exercises.solution.logarithms')}</p>
        <Formula
          latex={String.raw`(${ratio})^p=${counts},\quad\allowbreak p=\frac{\ln ${counts}}{\ln(${ratio})}=\mathbf{${n(key)}}`}
        />
        <p>{outcome}</p>
      </div>
      <figure className="exercise-curves">
        <figcaption className="muted small">{t('exercises.solution.curves')}</figcaption>
        <CurveChart
          measure="score"
          label={outcome}
          stops={STOPS}
          curves={curves}
          crossings={[{ documents: [0, 1], value: key, score, rank: 1 }]}
          value={key}
          marked={curves.map(({ id }) => id)}
          hovered={undefined}
          describe={() => outcome}
          {...{ onChange: ignore, onCrossing: ignore, onPick: ignore, onHover: ignore }}
        />
      </figure>
    </div>
  );
}
