import { memo } from 'react';
import { modelOf } from '../../engine/models/index.ts';
import { scoringText } from '../../figures/compare/column-text.ts';
import { Letter, markClass } from '../../figures/compare/Letter.tsx';
import { QueryTree } from '../../figures/QueryTree.tsx';
import { scoreText } from '../../figures/score-text.ts';
import { useAnswer } from '../../state/answers.ts';
import { choosePair, markDocument, pairChoice } from '../../state/comparing.ts';
import { hoverTerms } from '../../state/hover.ts';
import { readingOf } from '../../state/query.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { sameContent } from '../../ui/same-content.ts';
import { stopsOf } from '../../ui/stops.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import './Pair.css';
import { Reasons } from './Reasons.tsx';

const TITLE_SHOWN = 80;

const Options = memo(function Options({ offered }: { offered: { id: string; title: string }[] }) {
  return offered.map(({ id, title }, i) => (
    <option key={i} value={id}>
      {title.slice(0, TITLE_SHOWN)}
    </option>
  ));
}, sameContent);

/** Why one document ranks above another in the followed column. */
export function Pair() {
  const { t } = useTranslation();
  const answer = useAnswer('pair', (context) => {
    const choice = pairChoice(context);
    const { parameters } = modelOf(choice.run.model);
    return { choice, sweeps: parameters.map((each) => ({ name: each.name, values: stopsOf(each) })) };
  });
  if (!answer) return null;
  if (!answer.value) {
    return (
      <Panel title={t('compare.pair.aAbove')}>
        <p className="empty">{t('compare.pair.nothing')}</p>
      </Panel>
    );
  }

  const { run, a, b } = answer.request.choice;
  const { sides, offered, deciding } = answer.value;
  const { tree } = readingOf(run.query);
  const ids = sides.map(({ id }) => id);
  const lead = sides[0]!.score - sides[1]!.score;
  const tools = (
    <>
      <p className="muted" data-caption={scoringText(run)}>
        {scoringText(run)}
      </p>
      {(a ?? b) !== undefined && (
        <button className="link push" onClick={() => choosePair(undefined, undefined)}>
          {t('explanation.followLeader')}
        </button>
      )}
    </>
  );
  return (
    <Panel
      title={t(`compare.pair.${lead > 0 ? 'aAbove' : lead < 0 ? 'bAbove' : 'tied'}`)}
      className="pair-panel"
      exports="query"
      tools={tools}
    >
      <div className="pair-sides" data-picture="">
        {sides.map(({ id, rank, score, values }, place) => {
          const side = place === 0 ? 'a' : 'b';
          return (
            <div
              key={side}
              className={markClass(place)}
              role="group"
              aria-label={t(`compare.letters.${side}`)}
            >
              <div className="pair-choice">
                <Letter place={place} />
                <select
                  aria-label={t('compare.pair.document', { letter: t(`compare.letters.${side}`) })}
                  value={id}
                  onChange={({ target }) => markDocument(target.value, side, ids)}
                >
                  <Options offered={offered} />
                </select>
              </div>
              <p className="pair-standing small number">
                {t('compare.pair.standing', { rank: short(rank), score: scoreText(score, run.model) })}
              </p>
              {tree && (
                <QueryTree
                  tree={tree}
                  values={values}
                  whole={modelOf(run.model).reads === 'presence'}
                  selected={deciding?.node.path}
                  onHover={hoverTerms}
                />
              )}
            </div>
          );
        })}
      </div>
      <Reasons pair={answer.value} scoring={run} />
    </Panel>
  );
}
