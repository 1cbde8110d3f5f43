import { modelOf, MODELS, PARAMETERS, type ModelId, type ParameterName } from '../../engine/models/index.ts';
import type { Scoring } from '../../engine/ranking/run.ts';
import { choice, numberIn, taker, toParams, type Params, type Reader, type Take } from '../params.ts';

export const MOST_COLUMNS = 9;
export const TOPS = ['10', '25', '50'] as const;

export interface CompareSetup {
  columns: Scoring[];
  /** The position of the column that the curves and the pair follow. */
  focus: number;
  /** The parameter on the curves' axis, where that column has it. */
  along: ParameterName | undefined;
  /** The id of document B. A is the selected document. */
  rival: string | undefined;
  /** How many documents a column lists. */
  top: (typeof TOPS)[number];
}

/** A model with its parameters at their defaults. */
export const scoringOf = (model: ModelId) =>
  ({ model, ...Object.fromEntries(PARAMETERS.map(({ name, initial }) => [name, initial])) }) as Scoring;

export const DEFAULT_COMPARE: CompareSetup = {
  columns: [
    scoringOf('boolean'),
    { ...scoringOf('pnorm'), p: 1 },
    { ...scoringOf('pnorm'), p: 5 },
    scoringOf('fuzzy'),
  ],
  focus: 2,
  along: undefined,
  rival: undefined,
  top: '10',
};

/** A column as a link spells it: `paice/rOr:0.5`. */
export function columnText(scoring: Scoring) {
  const changed = modelOf(scoring.model).parameters.filter(({ name, initial }) => scoring[name] !== initial);
  const values = toParams(Object.fromEntries(changed.map(({ name }) => [name, scoring[name]])));
  return [scoring.model, ...Object.entries(values).map((entry) => entry.join(':'))].join('/');
}

const readColumn: Reader<Scoring> = (text) => {
  const [id = '', ...settings] = text.trim().split('/');
  const model = choice(MODELS.map((each) => each.id))(id);
  if (!model) return undefined;
  const entries = settings.map((each) => each.split(/:(.*)/)).map(([name = '', value = '']) => [name, value]);
  const { take, ignored } = taker(Object.fromEntries(entries) as Params);
  const scoring = scoringOf(model);
  for (const parameter of modelOf(model).parameters)
    scoring[parameter.name] = take(parameter.name, numberIn(parameter)) ?? parameter.initial;
  return ignored().length === 0 ? scoring : undefined;
};

const readColumns: Reader<Scoring[]> = (text) => {
  const columns = text.split(',').map(readColumn);
  return columns.length <= MOST_COLUMNS && columns.every((each) => each !== undefined) ? columns : undefined;
};

/** Unless a link says otherwise, the last column that has a parameter. */
const usualFocus = (columns: Scoring[]) =>
  Math.max(
    0,
    columns.findLastIndex(({ model }) => modelOf(model).parameters.length > 0),
  );

export function readCompare(take: Take): CompareSetup {
  const columns = take('compare', readColumns) ?? DEFAULT_COMPARE.columns;
  const position = take('compare.column', choice(columns.map((_, i) => `${i + 1}`)));
  return {
    columns,
    focus: position ? Number(position) - 1 : usualFocus(columns),
    along: take('compare.along', (text) => PARAMETERS.find(({ name }) => name === text)?.name),
    rival: take('compare.with', String),
    top: take('compare.top', choice(TOPS)) ?? DEFAULT_COMPARE.top,
  };
}

export function writeCompare({ columns, focus, along, rival, top }: CompareSetup): Params {
  const [text, usual] = [columns, DEFAULT_COMPARE.columns].map((list) => list.map(columnText).join());
  const parameters = modelOf(columns[focus]!.model).parameters;
  return toParams({
    compare: text === usual ? undefined : text,
    'compare.column': focus === usualFocus(columns) ? undefined : focus + 1,
    'compare.along': parameters.slice(1).find(({ name }) => name === along)?.name,
    'compare.with': rival,
    'compare.top': top === DEFAULT_COMPARE.top ? undefined : top,
  });
}
