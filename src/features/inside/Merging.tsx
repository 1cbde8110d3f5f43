import { useEffect } from 'react';
import { Tape } from '../../figures/Tape.tsx';
import { useAnswer, type Answer } from '../../state/answers.ts';
import { useSummary } from '../../state/collections/open.ts';
import { useSetup } from '../../state/setup.ts';
import { short } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { listName, termOfList } from './ListName.tsx';
import { MergeOrders } from './MergeOrders.tsx';
import './Merging.css';
import { Documents, Nothing } from './parts.tsx';
import { Player } from './Player.tsx';
import { setInside } from './setup.ts';
import { useColour } from './useColour.ts';

type Step = NonNullable<Answer<'mergeStep'>['value']>;

const SIGNS = { less: '<', equal: '=', greater: '>' };

function Caption({ latest, added, ...step }: Step) {
  const { t } = useTranslation();
  if (latest === 'start') return t('inside.merge.start');
  if (latest === 'end')
    return added > 0 ? t('inside.merge.endCopied', { count: added }) : t('inside.merge.end');
  const [left, right] = [step.left, step.right].map(
    ({ cells, pointer }) => cells.find(({ place }) => place === pointer)!.number,
  );
  return (
    <>
      <b className="number">
        {left} {SIGNS[latest]} {right}
      </b>{' '}
      {t(`inside.merge.${latest}.${added > 0 ? 'kept' : 'dropped'}`, { left, right })}
    </>
  );
}

function Tapes({ step }: { step: Step }) {
  const { t } = useTranslation();
  const { size } = useSummary();
  const colourOf = useColour();
  const tape = (list: Step['left'], look: 'upper' | 'lower' | 'result') => (
    <Tape
      {...list}
      look={look}
      name={listName(list.source)}
      digits={`${size}`.length}
      className={colourOf(termOfList(list.source))}
    />
  );
  return (
    <div className="merge-tapes">
      {tape(step.left, 'upper')}
      <p className="merge-operator">
        <b>{t(`inside.merge.operators.${step.kind}`)}</b>{' '}
        <span className="muted small">
          {t(`inside.merge.rules.${step.kind}`)} {t('inside.merge.key')}
        </span>
      </p>
      {tape(step.right, 'lower')}
      {tape(step.result, 'result')}
    </div>
  );
}

/** A newly typed query starts at the first step. A link brings its own step with its query. */
const restartOnNewQuery = () =>
  useSetup.subscribe(({ run, inside }, before) => {
    if (run.query !== before.run.query && inside === before.inside && inside.step > 0) setInside({ step: 0 });
  });

export function Merging() {
  const { t } = useTranslation();
  useEffect(restartOnNewQuery, []);
  const plans = useAnswer('mergePlans', ({ run }) => ({ query: run.query }));
  const answer = useAnswer('mergeStep', ({ run, inside }) => ({
    query: run.query,
    order: inside.mergeOrder,
    step: inside.step,
  }));
  if (!plans || !answer) return null;
  if (!plans.value) return <Nothing>{t('inside.noQuery')}</Nothing>;

  const { orders, result } = plans.value;
  const { merges } = orders[answer.request.order];
  const step = merges.length > 0 ? answer.value : undefined;
  const tools = step && (
    <>
      <span className="muted number">
        {t('inside.merge.which', { number: step.number + 1, total: merges.length })}
      </span>
      <p className="merge-counter push">
        <b className="number">{short(step.comparisons)}</b>{' '}
        {t('inside.merge.comparisons', { count: step.comparisons })}
      </p>
    </>
  );
  return (
    <div className="inside-split merging">
      <Panel title={t('inside.merge.title')} tools={tools}>
        {step ? (
          <>
            <Tapes key={`${answer.request.order} ${step.number}`} step={step} />
            <p className="merge-caption" role="status">
              <Caption {...step} />
            </p>
            <Player ends={merges.map(({ before, comparisons }) => before.steps + comparisons + 1)} />
          </>
        ) : (
          <p className="empty">{t('inside.merge.oneTerm')}</p>
        )}
      </Panel>
      {step && <MergeOrders orders={orders} current={step.number} />}
      <Documents title={t('inside.result')} {...result} />
    </div>
  );
}
