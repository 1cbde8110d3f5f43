import { qrels } from './qrels.ts';
import type { Format } from './reading.ts';
import { smartBoolean } from './smart-boolean.ts';
import { smart } from './smart.ts';

/** The formats written as text, the most distinctive first. A file that none recognises is plain text. */
export const FORMATS: Format[] = [smart, smartBoolean, qrels];
