import type { Params, Take } from '../params.ts';

export type EvaluateSetup = Record<string, never>;
export const DEFAULT_EVALUATE: EvaluateSetup = {};
export const readEvaluate: (take: Take) => EvaluateSetup = () => DEFAULT_EVALUATE;
export const writeEvaluate: (setup: EvaluateSetup) => Params = () => ({});
