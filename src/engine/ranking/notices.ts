import { modelOf, type ModelId } from '../models/index.ts';
import { notice } from '../problems.ts';
import { printTerm } from '../query/print.ts';
import type { Gathered } from './gather.ts';
import { isClause, nodesOf } from './plan.ts';

/** The terms that can add nothing to a score. */
function termNotices({ written, terms, weightless }: Gathered) {
  return (written ? nodesOf(written) : []).flatMap((node) => {
    if (node.kind !== 'term') return [];
    const isUnknown = terms[node.column]!.df === 0;
    const code = isUnknown ? 'unknownTerm' : weightless.includes(node.column) && 'termEverywhere';
    return code ? notice(code, { term: printTerm(node).replace(/^"([^"]*)"$/, '$1') }, node.span) : [];
  });
}

/** The parts of the query that this model ignores, or reads in a way of its own. */
export function modelNotices({ written, plan }: Gathered, modelId: ModelId) {
  if (!written) return [];
  if (!plan) return [notice('noPositiveTerm')];
  const model = modelOf(modelId);
  const nodes = nodesOf(written);
  const notices = [];
  if (model.kind === 'terms' && nodes.length > 1) notices.push(notice('structureIgnored'));
  const hasP = model.parameters.some(({ name }) => name === 'p');
  if (!hasP && nodes.some((node) => isClause(node) && node.p !== undefined))
    notices.push(notice('ownPIgnored'));
  const isWeighted = ({ weight }: { weight: number }) => weight !== 1;
  if (model.queryWeights === 'ignored' && nodes.some(isWeighted)) notices.push(notice('weightsIgnored'));
  if (model.queryWeights === 'byProduct' && nodes.slice(1).some(isWeighted))
    notices.push(notice('weightsByProduct'));
  return notices;
}

/** What the searcher should know about how this query and this model meet. */
export const noticesOf = (gathered: Gathered, modelId: ModelId) => [
  ...gathered.syntaxNotices,
  ...termNotices(gathered),
  ...modelNotices(gathered, modelId),
];
