import { t } from 'i18next';
import { documentOf, type Side } from '../../engine/comparison/laws.ts';
import type { CounterExample, Property } from '../../engine/comparison/verdicts.ts';
import { PARAMETERS } from '../../engine/models/index.ts';
import { DEFAULT_SETTINGS, type Scoring } from '../../engine/ranking/run.ts';
import { parameterLabel } from '../../figures/ParameterSlider.tsx';
import { openDocuments } from '../../state/open-documents.ts';
import { formatParams } from '../../state/params.ts';
import { runParams } from '../../state/run-params.ts';
import { fixed, short } from '../../ui/format.ts';

const swapValues = ({ name, value }: NonNullable<CounterExample['swap']>) => ({
  name: parameterLabel(PARAMETERS.find((each) => each.name === name)!),
  value: fixed(value),
});

/** A counter-example in a cell: its two scores with the relation that they do have, or where they swap. */
export function briefly({ scores: [left, right], swap }: CounterExample) {
  if (swap) return t('compare.laws.swapAt', swapValues(swap));
  return `${short(left, 3)} ${left === right ? '=' : left < right ? '<' : '>'} ${short(right, 3)}`;
}

export function inFull({ left, right, scores, swap }: CounterExample) {
  const weightsOf = ({ weights }: Side) => `(${weights.map((weight) => short(weight)).join('; ')})`;
  const values = {
    query: left.query,
    weights: weightsOf(left),
    score: fixed(scores[0]),
    otherScore: fixed(scores[1]),
  };
  if (typeof right === 'number') return t('compare.laws.oneScore', values);
  const both = { ...values, otherQuery: right.query, otherWeights: weightsOf(right) };
  if (swap) return t('compare.laws.swapped', { ...both, ...swapValues(swap) });
  return t(left.query === right.query ? 'compare.laws.twoDocuments' : 'compare.laws.twoQueries', both);
}

export async function explore(example: CounterExample, property: Property, scoring: Scoring) {
  const { left } = example;
  const right = typeof example.right === 'number' ? left : example.right;
  const sides = left.weights.join() === right.weights.join() ? [left] : [left, right];
  const documents = sides.map(({ weights }, i) => documentOf(`d${i + 1}`, weights));
  // Explore would take a term that no document has for a misspelling.
  const lacksTerm = left.weights.some((weight, i) => weight === 0 && right.weights[i] === 0);
  if (lacksTerm)
    documents.push(
      documentOf(
        t('compare.laws.everyTerm'),
        left.weights.map(() => 1),
      ),
    );
  const name = t('compare.laws.collection', { property: t(`compare.laws.properties.${property}.name`) });
  const paramsOf = ({ query }: Side) => runParams({ ...DEFAULT_SETTINGS, ...scoring, query });
  const params = {
    ...paramsOf(left),
    ...(right.query !== left.query && { pin: formatParams(paramsOf(right)) }),
    doc: documents[0]!.id,
  };
  await openDocuments(name, documents, params, {
    key: 'compare.laws.opened',
    values: { example: inFull(example) },
  });
}
