import { modelOf } from '../../engine/models/index.ts';
import { QueryTree } from '../../figures/QueryTree.tsx';
import { scoreText, sumText } from '../../figures/score-text.ts';
import { useAnswer } from '../../state/answers.ts';
import { hoverTerms } from '../../state/hover.ts';
import { readingOf } from '../../state/query.ts';
import { selectNode, setSetup, useSetup } from '../../state/setup.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Evidence } from './Evidence.tsx';
import './Explanation.css';
import { NodeSliders } from './NodeSliders.tsx';
import { Steps } from './Steps.tsx';
import { Unhurried } from './Unhurried.tsx';

export function Explanation() {
  const { t } = useTranslation();
  const node = useSetup((setup) => setup.node);
  const answer = useAnswer('explanation', ({ run, doc }) => ({ run, selected: doc }));
  if (!answer?.value) return null;

  const { run, selected } = answer.request;
  const explained = answer.value;
  const { title, score, rank, retrieved, strict, plan, values, outOf } = explained;
  const { tree } = readingOf(run.query);

  const tools = (
    <>
      <p className="muted">
        {outOf !== undefined && `${sumText(score, outOf)} · `}
        {t(retrieved ? 'explanation.retrieved' : 'explanation.notRetrieved', { rank: short(rank) })} ·{' '}
        {t(strict ? 'explanation.strict' : 'explanation.notStrict')}
      </p>
      {selected !== undefined && (
        <button className="link push" onClick={() => setSetup({ doc: undefined })}>
          {t('explanation.followLeader')}
        </button>
      )}
    </>
  );
  return (
    <Panel
      title={t('explanation.title', { title, score: scoreText(score, run.model) })}
      className="explanation"
      exports="run"
      tools={tools}
    >
      <div className="working">
        <div className="stack" data-picture="">
          {tree && (
            <QueryTree
              tree={tree}
              values={values}
              whole={modelOf(run.model).reads === 'presence'}
              rootLabel={modelOf(run.model).kind === 'terms' ? t(`models.${run.model}.name`) : undefined}
              selected={node}
              onSelect={(path) => selectNode(path === node ? undefined : path)}
              onHover={hoverTerms}
            />
          )}
          <div data-unpictured>
            <NodeSliders path={node} />
          </div>
        </div>
        {plan && <Steps plan={plan} values={values} score={score} run={run} selected={node} />}
      </div>
      <Unhurried>
        <Evidence explained={explained} run={run} />
      </Unhurried>
    </Panel>
  );
}
