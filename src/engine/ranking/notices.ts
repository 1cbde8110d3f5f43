import { modelOf, type ModelId } from '../models/index.ts';
import { notice } from '../problems.ts';
import { printTerm } from '../query/print.ts';
import type { Gathered } from './gather.ts';
import { isClause, nodesOf } from './plan.ts';

/** What the searcher should know about how this query and this model meet. */
export function noticesOf({ written, plan, terms, weightless, syntaxNotices }: Gathered, modelId: ModelId) {
  const notices = [...syntaxNotices];
  if (!written) return notices;
  const model = modelOf(modelId);
  const nodes = nodesOf(written);

  for (const node of nodes) {
    if (node.kind !== 'term') continue;
    const isUnknown = terms[node.column]!.documents.length === 0;
    const code = isUnknown ? 'unknownTerm' : weightless.includes(node.column) && 'termEverywhere';
    if (code) notices.push(notice(code, { term: printTerm(node).replace(/^"([^"]*)"$/, '$1') }, node.span));
  }

  if (!plan) return [...notices, notice('noPositiveTerm')];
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
