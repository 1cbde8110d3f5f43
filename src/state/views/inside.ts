import type { Params, Take } from '../params.ts';

export type InsideSetup = Record<string, never>;
export const DEFAULT_INSIDE: InsideSetup = {};
export const readInside: (take: Take) => InsideSetup = () => DEFAULT_INSIDE;
export const writeInside: (setup: InsideSetup) => Params = () => ({});
