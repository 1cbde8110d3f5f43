import { create } from 'zustand';
import type { Collection } from '../../engine/collection.ts';
import { LIMITS, tooLarge } from '../../engine/formats/limits.ts';
import { stemOf } from '../../engine/formats/names.ts';
import type { Choices, FileReport } from '../../engine/formats/types.ts';
import type { Language } from '../../engine/text/languages.ts';
import type { Preview } from '../../worker/preview.ts';
import type { NamedFile } from '../../worker/service.ts';
import { closeDialog, showDialog } from '../dialog.ts';
import type { Message } from '../messages.ts';
import { currentParams, goTo, lastingParams, withoutSource } from '../navigate.ts';
import { useSetup } from '../setup.ts';
import { addressOf, download } from './download.ts';
import { edit, editsSettled } from './edits.ts';
import { useCollection } from './open.ts';
import { newId, save } from './store.ts';
import { newKey, takeOver } from './take-over.ts';
import { reasonOf, Task, valueOf } from './task.ts';

interface Import {
  files: NamedFile[];
  /** Only what the user has changed, by file. */
  choices: Map<string, Choices>;
  reports: FileReport[];
  preview?: Preview;
  /** For files without documents: the open collection's topics and judgments with theirs added. */
  assessments?: Omit<Collection, 'documents'>;
  problem?: Message;
  /** Its worker holds what was read. */
  task?: Task;
}

const NOTHING: Import = { files: [], choices: new Map(), reports: [] };

export const useImport = create<Import>(() => NOTHING);

/** Runs a step of the import. A failure is shown in the dialog, unless the user has moved on. */
async function step(task: Task, action: () => Promise<void>) {
  try {
    await action();
  } catch (error) {
    if (!task.signal.aborted) useImport.setState({ problem: reasonOf(error) });
  }
  task.rest();
}

export function importFiles(files: NamedFile[], choices = new Map<string, Choices>()) {
  const task = new Task();
  // While a changed choice is applied, the earlier preview stays in place.
  const { preview, reports } = files === useImport.getState().files ? useImport.getState() : NOTHING;
  useImport.setState({ files, choices, reports, task, ...(preview && { preview }) }, true);
  showDialog('import');
  return step(task, async () => {
    let bytes = 0;
    for (const { name, file } of files) if ((bytes += file.size) > LIMITS.bytes) throw tooLarge(name);
    const read = await task.engine.call((service) => service.read(files, choices, task.progress('reading')));
    task.signal.throwIfAborted();
    const state = { files, choices, task };
    if (read.problem)
      return useImport.setState(
        { ...state, problem: read.problem, reports: ('files' in read && read.files) || [] },
        true,
      );
    const { open } = useCollection.getState();
    const merged =
      open &&
      !read.preview.kind &&
      (await task.engine.call((service) => service.importedAssessments(open.file, open.name)));
    useImport.setState(
      {
        ...state,
        preview: read.preview,
        reports: read.preview.files,
        ...(merged && { assessments: valueOf(merged) }),
      },
      true,
    );
  });
}

export function importAddress(address: string) {
  const task = new Task();
  useImport.setState({ ...NOTHING, task }, true);
  return step(task, async () =>
    importFiles([await download(addressOf(address), task.signal, task.progress('downloading'))]),
  );
}

export function choose(file: string, change: Choices) {
  const { files, choices } = useImport.getState();
  return importFiles(files, new Map(choices).set(file, { ...choices.get(file), ...change }));
}

export function resetImport() {
  useImport.getState().task?.cancel();
  useImport.setState(NOTHING, true);
}

export function closeImport() {
  resetImport();
  closeDialog();
}

/** A folder's name, or else that of the file with the most documents. */
export function proposedName({ files, reports, preview }: Import) {
  const folder = /^[^/]+(?=\/)/.exec(files[0]?.name ?? '')?.[0];
  const main = files.length === 1 ? files[0] : reports.toSorted((a, b) => b.documents - a.documents)[0];
  return preview?.name || folder || stemOf(main?.name ?? '');
}

/** Going back or forward behind the dialog ends the worker that held the files, and may open another collection. */
async function currentImport() {
  const { files, choices, task } = useImport.getState();
  if (task?.signal.aborted) await importFiles(files, choices);
  return useImport.getState();
}

/** Indexes what was read, saves it, and opens it. */
export async function finishImport(chosen: { name: string; language: Language }) {
  const { task } = await currentImport();
  if (!task) return;
  return step(task, async () => {
    const { file, summary } = valueOf(
      await task.engine.call((service) => service.adopt(chosen, task.progress('indexing'))),
    );
    // From here on it cannot be cancelled.
    task.finish();
    useImport.setState(NOTHING, true);
    closeDialog();
    await editsSettled();
    const { id, name, revision } = await save({
      id: newId(),
      name: chosen.name,
      size: summary.size,
      revision: 0,
      file,
    });
    // Whoever followed a link to a collection that they lacked has now brought it, and wants the link's query.
    const { run } = useSetup.getState();
    const wanted =
      useCollection.getState().obstacle && run.query ? withoutSource(currentParams()) : lastingParams();
    const source = { collection: id, name };
    takeOver({ key: newKey(), name, file, source, summary, engine: task.engine, own: { id, revision } });
    await goTo({ ...wanted, ...source });
  });
}

export async function addAssessments() {
  const { assessments } = await currentImport();
  if (!assessments) return;
  const { topics, judgments } = assessments;
  const problem = await edit({ type: 'assess', topics, judgments });
  if (problem) useImport.setState({ problem });
  else closeImport();
}
