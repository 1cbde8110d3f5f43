import { boolean } from './boolean.ts';
import { coordination } from './coordination.ts';
import { cosine } from './cosine.ts';
import { fuzzy } from './fuzzy.ts';
import { infiniteOne } from './infinite-one.ts';
import type { Model, Parameter } from './model.ts';
import { paice } from './paice.ts';
import { pnorm } from './pnorm.ts';
import { sum } from './sum.ts';
import { wallerKraft } from './waller-kraft.ts';

const LIST = [boolean, fuzzy, wallerKraft, paice, pnorm, infiniteOne, coordination, sum, cosine];

export type ModelId = (typeof LIST)[number]['id'];
export type ParameterName = (typeof LIST)[number]['parameters'][number]['name'];
export type ModelParameters = Record<ParameterName, number>;

export const MODELS: Model<ModelId, ParameterName>[] = LIST;
export const PARAMETERS: Parameter<ParameterName>[] = MODELS.flatMap((model) => model.parameters);

export const modelOf = (id: ModelId) => MODELS.find((model) => model.id === id)!;
