import type { Session } from '../../session.ts';
import { lessonValue } from './values.ts';

/** A lesson file's text. It is decoded here, where the readers of collections have their decoder. */
async function lessonText(_: Session, file: Blob) {
  const { decode, encodingOf } = await import('../../../engine/formats/decode.ts');
  const bytes = new Uint8Array(await file.arrayBuffer());
  return decode(bytes, encodingOf(bytes));
}

export const LESSON_QUESTIONS = { lessonText, lessonValue };
