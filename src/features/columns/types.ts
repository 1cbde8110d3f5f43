import type { AnswerTo } from '../../worker/questions/index.ts';

export type Listing = AnswerTo<'columns'>['columns'][number];
