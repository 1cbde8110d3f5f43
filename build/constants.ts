/** Vite would turn each constant of a module into a `var`, which the engine's loops have to read anew every time. */
export const KEEP_CONSTANTS = { output: { topLevelVar: false } };
