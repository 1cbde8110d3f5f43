import { columnPlot, columns } from './columns.ts';
import { curves } from './curves.ts';
import { pair, pairIds } from './pair.ts';
import { rankingFile } from './ranking-file.ts';
import { taus } from './taus.ts';
import { verdicts } from './verdicts.ts';

export const COMPARE_QUESTIONS = { columnPlot, columns, curves, pair, pairIds, rankingFile, taus, verdicts };
