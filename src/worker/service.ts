import { applyEdit, type Edit } from '../engine/editing/edit.ts';
import { addToCollection } from '../engine/formats/merge.ts';
import { readSoftboolFile, writeSoftboolFile, type SoftboolFile } from '../engine/formats/softbool-file.ts';
import { ImportError, type Choices, type Imported } from '../engine/formats/types.ts';
import { buildIndex, indexDocuments } from '../engine/indexing/build-index.ts';
import type { Analysis } from '../engine/text/languages.ts';
import { attempt, problemOf } from './outcome.ts';
import { previewOf } from './preview.ts';
import { answer, type Question } from './questions/index.ts';
import { Session } from './session.ts';

export type Progress = (fraction: number) => void;

type Chosen = Pick<SoftboolFile, 'name' | 'language'>;

/** A file with the path that it was dropped under. */
export interface NamedFile {
  name: string;
  file: Blob;
}

// Between the page, its store and the worker a collection is always a Blob that holds a Softbool file.
// A Blob crosses threads without a copy, so the page never handles the documents.
const toBlob = (content: SoftboolFile) =>
  new Blob([writeSoftboolFile(content)], { type: 'application/json' });
const fromBlob = async (file: Blob, name: string) => readSoftboolFile(await file.text(), name);

/** The worker's whole interface. */
export function createService() {
  let session: Session;
  let imported: Imported | undefined;

  async function start(content: SoftboolFile, analysis: Partial<Analysis>, onProgress?: Progress) {
    const options = { language: content.language, ...analysis, ...(onProgress && { onProgress }) };
    session = new Session(content, await buildIndex(content.documents, options));
    return session.summary();
  }

  function importedAs(chosen: Chosen): SoftboolFile {
    const { documents, topics, judgments, modelLabelled, settings = {} } = imported!;
    return { ...chosen, documents, topics, judgments, settings, ...(modelLabelled && { modelLabelled }) };
  }

  return {
    open: (file: Blob, name: string, analysis: Partial<Analysis>, onProgress?: Progress) =>
      attempt(async () => start(await fromBlob(file, name), analysis, onProgress)),

    /** Reads files and holds the result, for one of the next three to take. */
    async read(files: NamedFile[], choices: Map<string, Choices>, onProgress: Progress) {
      try {
        const { readFiles } = await import('../engine/formats/read-files.ts');
        const inputs = [];
        for (const { name, file } of files)
          inputs.push({ name, bytes: new Uint8Array(await file.arrayBuffer()) });
        return { preview: previewOf((imported = await readFiles(inputs, { choices, onProgress }))) };
      } catch (error) {
        return { problem: problemOf(error), files: error instanceof ImportError ? error.files : [] };
      }
    },

    importedFile: (chosen: Chosen) => attempt(() => toBlob(importedAs(chosen))),

    /** Opens what was read. */
    adopt: (chosen: Chosen, onProgress: Progress) =>
      attempt(async () => {
        const content = importedAs(chosen);
        return { summary: await start(content, {}, onProgress), file: toBlob(content) };
      }),

    /** The topics and judgments of a collection once those just read are added to it. */
    importedAssessments: (file: Blob, name: string) =>
      attempt(async () => addToCollection(await fromBlob(file, name), imported!)),

    edit: (edit: Edit) =>
      attempt(() => {
        const content = applyEdit(session.content, edit);
        const { index, content: before } = session;
        const isSame = content.documents === before.documents;
        session = new Session(content, isSame ? index : indexDocuments(content.documents, index.analysis));
        return { summary: session.summary(), file: toBlob(content) };
      }),

    /** The same collection under another name or with other settings, to hand to someone else. */
    rewrite: (file: Blob, changes: Pick<SoftboolFile, 'name'> & Partial<SoftboolFile>) =>
      attempt(async () => toBlob({ ...(await fromBlob(file, changes.name)), ...changes })),

    ask: (questions: [Question, unknown][]) =>
      Promise.all(questions.map(([name, request]) => attempt(() => answer(session, name, request)))),
  };
}

export type Service = ReturnType<typeof createService>;
