import { modelOf, type ParameterName } from '../engine/models/index.ts';
import type { Run, Scoring } from '../engine/ranking/run.ts';
import { useSetup, type Setup } from './setup.ts';
import type { CompareSetup } from './views/compare.ts';

export const setCompare = (change: Partial<CompareSetup>) =>
  useSetup.setState(({ compare }) => ({ compare: { ...compare, ...change } }));

/** Changes a column, which the panels under the columns then follow. */
export function setColumn(position: number, change: Partial<Scoring>, along?: ParameterName) {
  const { columns } = useSetup.getState().compare;
  setCompare({
    columns: columns.with(position, { ...columns[position]!, ...change }),
    focus: position,
    along,
  });
}

export const setParameter = (position: number, name: ParameterName, value: number) =>
  setColumn(position, { [name]: value }, name);

export function removeColumn(position: number) {
  const { columns, focus } = useSetup.getState().compare;
  setCompare({
    columns: columns.toSpliced(position, 1),
    focus: focus >= position ? Math.max(0, focus - 1) : focus,
  });
}

export const choosePair = (doc: string | undefined, rival: string | undefined) =>
  useSetup.setState(({ compare }) => ({ doc, compare: { ...compare, rival } }));

/** Makes a document A, or else B, given the two on screen. Taking the other's letter exchanges them. */
export function markDocument(id: string, as: 'a' | 'b', [a, b]: string[]) {
  if (as === 'a') choosePair(id, id === b ? a : useSetup.getState().compare.rival);
  else choosePair(id === a ? b : a, id);
}

/** The parameter that the curves run along; none if the followed column has none. */
export function sweptParameter({ columns, focus, along }: CompareSetup) {
  const { parameters } = modelOf(columns[focus]!.model);
  return parameters.find(({ name }) => name === along) ?? parameters[0];
}

export const pairChoice = ({ run, compare, doc }: Pick<Setup, 'compare' | 'doc'> & { run: Run }) => ({
  run: { ...run, ...compare.columns[compare.focus]! },
  a: doc,
  b: compare.rival,
});

export const columnRuns = (run: Run, { columns }: CompareSetup) =>
  columns.map((each) => ({ ...run, ...each }));

/** Sets a parameter of the followed column to where two documents swap, and makes them A and B. */
export function goToSwap(name: ParameterName, value: number, [a, b]: { id: string }[]) {
  setParameter(useSetup.getState().compare.focus, name, Number(value.toFixed(4)));
  choosePair(a?.id, b?.id);
}
