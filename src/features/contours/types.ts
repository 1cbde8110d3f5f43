import type { AnswerTo } from '../../worker/questions/index.ts';

export type Plots = AnswerTo<'plots'>;
export type Plotted = NonNullable<Plots['plotted']>;
