import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { modelOf } from '../../engine/models/index.ts';
import type { Run } from '../../engine/ranking/run.ts';
import { QueryTree } from '../../figures/QueryTree.tsx';
import { scoreText, sumText } from '../../figures/score-text.ts';
import { Pieces } from '../../figures/terms.tsx';
import { WeightTable } from '../../figures/WeightTable.tsx';
import { useAnswer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { hoverTerms } from '../../state/hover.ts';
import { readingOf } from '../../state/query.ts';
import { selectNode, setSetup, useSetup } from '../../state/setup.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTextLanguage } from '../../ui/text-language.ts';
import type { AnswerTo } from '../../worker/questions/index.ts';
import './Explanation.css';
import { NodeSliders } from './NodeSliders.tsx';
import { Steps } from './Steps.tsx';

type Explained = NonNullable<AnswerTo<'explanation'>>;

/** What no slider changes. `version` stands for its content, which arrives anew with every answer. */
const Evidence = memo(
  function Evidence({ explained, run }: { explained: Explained; run: Run; version: string }) {
    const { t } = useTranslation();
    const { kind } = useSummary();
    const lang = useTextLanguage();
    return (
      <div className="evidence">
        <h3>{t('weights.label')}</h3>
        <WeightTable explanation={explained} weighting={run} kind={kind} reads={modelOf(run.model).reads} />
        <h3>{t('explanation.document', { id: explained.id })}</h3>
        <div className="document" lang={lang} tabIndex={0}>
          {explained.zones.map((pieces, i) => (
            <p key={i}>
              <Pieces pieces={pieces} />
            </p>
          ))}
          {explained.byline && <p className="byline">{explained.byline}</p>}
        </div>
      </div>
    );
  },
  (before, after) => before.version === after.version,
);

export function Explanation() {
  const { t } = useTranslation();
  const node = useSetup((setup) => setup.node);
  const answer = useAnswer('explanation', ({ run, doc }) => ({ run, selected: doc }));
  if (!answer?.value) return null;

  const { run, selected } = answer.request;
  const explained = answer.value;
  const { id, title, score, rank, retrieved, strict, plan, values, outOf } = explained;
  const { tree } = readingOf(run.query);
  const version = JSON.stringify([
    id,
    run.model,
    run.tf,
    run.zones,
    explained.terms,
    explained.zones,
    explained.byline,
  ]);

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
      <Evidence explained={explained} run={run} version={version} />
    </Panel>
  );
}
