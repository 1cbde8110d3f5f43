import { fromEvent, type FileWithPath } from 'file-selector';

/** The files of a drop, a paste or a file picker, folders included, each named by its path. */
export const namedFiles = async (event: unknown) =>
  ((await fromEvent(event)) as FileWithPath[]).map((file) => ({
    name: (file.path ?? file.name).replace(/^\.?\//, ''),
    file,
  }));
