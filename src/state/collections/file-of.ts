import { writeSoftboolFile, type SoftboolFile } from '../../engine/formats/softbool-file.ts';

/** A Softbool file for the few documents that the page makes or brings itself. */
export const fileOf = (content: Pick<SoftboolFile, 'name' | 'documents'> & Partial<SoftboolFile>) =>
  new Blob([writeSoftboolFile({ language: 'en', topics: [], judgments: [], settings: {}, ...content })]);
