import { gather } from '../../src/engine/ranking/gather.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/ranking/run.ts';

/** A query's plan and postings, as strict Boolean reads them. */
export const strictly = (index, query) => gather(index, query, { ...DEFAULT_SETTINGS, model: 'boolean' });
