import { jsonLines } from './json-lines.ts';
import { json } from './json.ts';
import { qrels } from './qrels.ts';
import type { Format } from './reading.ts';
import { medline, ris } from './references.ts';
import { smartBoolean } from './smart-boolean.ts';
import { smart } from './smart.ts';
import { softbool } from './softbool.ts';
import { trec } from './trec.ts';

/** The formats that mark their own records, the most distinctive first. Other text is a table or plain text. */
export const FORMATS: Format[] = [jsonLines, softbool, json, smart, smartBoolean, trec, medline, ris, qrels];
