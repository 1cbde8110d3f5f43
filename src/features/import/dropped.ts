import { t } from 'i18next';
import { importFiles } from '../../state/collections/import.ts';
import { namedFiles } from '../../ui/named-files.ts';

/** Imports the files of a drop, a paste or a file picker, folders included. */
export async function importFrom(event: unknown) {
  const named = await namedFiles(event);
  if (named.length > 0)
    await importFiles(named.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })));
}

export const importText = (text: string) =>
  importFiles([{ name: t('import.pastedName'), file: new Blob([text]) }]);
