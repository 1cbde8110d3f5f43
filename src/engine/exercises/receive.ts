import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LimitError } from '../formats/limits.ts';
import type { InputFile } from '../formats/types.ts';
import { unpack, type Unpacked } from '../formats/unpack.ts';
import { readAnswerFile } from './answer-file.ts';
import type { Received } from './marks.ts';

/** The longest answer file is a fraction of this, so a photograph of the working is never decoded. */
const MOST_BYTES = 200_000;

function read({ name: file, bytes, failure }: Unpacked): Received {
  if (failure) return { file, fault: failure.code.startsWith('archive') ? 'archive' : 'foreign' };
  if (bytes.length > MOST_BYTES) return { file, fault: 'foreign' };
  // No encoding is guessed: one misread letter of a name would mark the answers against other questions.
  return { file, ...readAnswerFile(legacyHookDecode(bytes, 'utf-8')) };
}

/** An answer file, or each file in an archive such as a course site gives. */
export function receive(file: InputFile): Received[] {
  try {
    return unpack([file]).map(read);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return [{ file: file.name, fault: 'tooLarge' }];
  }
}
