import { SoftboolError } from '../problems.ts';

const MEGABYTE = 1024 * 1024;

/** For one import. The bytes are counted after unpacking. */
export const LIMITS = { bytes: 256 * MEGABYTE, documents: 1_000_000 };

/** Ends the whole import, where any other problem only skips its file. */
export class LimitError extends SoftboolError {}

export const tooLarge = (file: string) =>
  new LimitError('importTooLarge', { file, limit: LIMITS.bytes / MEGABYTE });

export const tooMany = (code: 'importTooManyDocuments' | 'importTooManyRows', file: string) =>
  new LimitError(code, { file, limit: LIMITS.documents });
