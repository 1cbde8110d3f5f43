import type { Params, Take } from '../params.ts';

export type CompareSetup = Record<string, never>;
export const DEFAULT_COMPARE: CompareSetup = {};
export const readCompare: (take: Take) => CompareSetup = () => DEFAULT_COMPARE;
export const writeCompare: (setup: CompareSetup) => Params = () => ({});
