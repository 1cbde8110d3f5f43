import { Check, X } from 'lucide-react';
import { memo, useDeferredValue, useState } from 'react';
import type { Property, Verdict } from '../../engine/comparison/verdicts.ts';
import { MODELS } from '../../engine/models/index.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import { scoringText } from '../../figures/compare/column-text.ts';
import { ScoringName } from '../../figures/compare/ScoringName.tsx';
import { useAnswer } from '../../state/answers.ts';
import { columnText, scoringOf } from '../../state/views/compare.ts';
import { Panel } from '../../ui/Panel.tsx';
import { sameContent } from '../../ui/same-content.ts';
import { useEscape } from '../../ui/useEscape.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { briefly, explore, inFull } from './counter-example.ts';
import './Laws.css';

/** Every model at its defaults, each followed by the columns that set it otherwise. */
const scoringsFor = (columns: Scoring[]) =>
  MODELS.flatMap(({ id }) => {
    const own = [scoringOf(id), ...columns.filter(({ model }) => model === id)];
    return [...new Map(own.map((scoring) => [columnText(scoring), scoring])).values()];
  });

interface CellProps {
  verdict: Verdict;
  property: Property;
  scoring: Scoring;
  onPoint: (caption: string) => void;
}

const Cell = memo(function Cell({ verdict, property, scoring, onPoint }: CellProps) {
  const { t } = useTranslation();
  if (typeof verdict === 'string') {
    return (
      <td className={`law-${verdict}`}>
        {verdict === 'holds' ? <Check aria-hidden /> : <span aria-hidden>–</span>}
        <span className="visually-hidden">{t(`compare.laws.${verdict}`)}</span>
      </td>
    );
  }
  const caption = t('compare.laws.fails', { model: scoringText(scoring), example: inFull(verdict) });
  return (
    <td className="law-fails">
      <button
        aria-label={caption}
        onClick={() => void explore(verdict, property, scoring)}
        onPointerEnter={() => onPoint(caption)}
        onFocus={() => onPoint(caption)}
      >
        <X aria-hidden />
        <span className="number">{briefly(verdict)}</span>
      </button>
    </td>
  );
}, sameContent);

/** The properties of the operators, found by running them. */
export function Laws() {
  const { t } = useTranslation();
  const [caption, setCaption] = useState<string>();
  useEscape(() => setCaption(undefined));
  // The table lies furthest down, so it lets the other panels ask first.
  const isDue = useDeferredValue(true, false);
  const answer = useAnswer('verdicts', ({ compare }) =>
    isDue ? { scorings: scoringsFor(compare.columns) } : undefined,
  );
  if (!answer) return null;

  const { scorings } = answer.request;
  const properties = Object.keys(answer.value[0]!) as Property[];
  return (
    <Panel
      title={t('compare.laws.title')}
      className="laws-panel"
      exports="collection"
      tools={<p className="muted">{t('compare.laws.about')}</p>}
    >
      <div
        className="laws-scroll scroll-x"
        onPointerLeave={() => setCaption(undefined)}
        onBlur={() => setCaption(undefined)}
      >
        <table className="table">
          <thead>
            <tr>
              <td />
              {scorings.map((scoring, i) => (
                <th key={i} scope="col">
                  <ScoringName scoring={scoring} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {properties.map((property) => (
              <tr key={property}>
                <th scope="row">
                  <b>{t(`compare.laws.properties.${property}.name`)}</b>{' '}
                  <small>{t(`compare.laws.properties.${property}.about`)}</small>
                </th>
                {answer.value.map((verdicts, i) => (
                  <Cell
                    key={i}
                    verdict={verdicts[property]}
                    property={property}
                    scoring={scorings[i]!}
                    onPoint={setCaption}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={`laws-caption small ${caption ? 'pointing' : 'muted'}`}>
        {caption ?? t('compare.laws.key')}
      </p>
    </Panel>
  );
}
