import { FolderOpen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { importFiles } from '../../state/collections/import.ts';
import { useDialog } from '../../state/dialog.ts';
import { useDropZone } from '../../state/drop-zone.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { importFrom, importText } from './dropped.ts';
import './import.css';

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false;

/** The zone that has asked for the page's files. The import dialog lies over it, and so comes first. */
const ownZone = () => (useDialog.getState().dialog === 'import' ? undefined : useDropZone.getState().zone);

function onPaste(event: ClipboardEvent) {
  const { target, clipboardData, defaultPrevented } = event;
  const isTyping =
    target instanceof Element &&
    target.closest('input:not([type=range], [type=radio]), textarea, [contenteditable]');
  if (
    isTyping ||
    defaultPrevented ||
    !clipboardData ||
    ![undefined, 'import'].includes(useDialog.getState().dialog)
  )
    return;
  const zone = ownZone();
  if (zone) return void zone.take(event);
  // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
  const text = clipboardData.getData('text/plain');
  const [, address, link] = /^\s*([^\s#]+)#(\S+)\s*$/.exec(text) ?? [];
  if (address === location.origin + location.pathname) location.hash = link!;
  else if (text.trim() !== '') void importText(text);
  else if (clipboardData.files.length > 0)
    void importFiles([...clipboardData.files].map((file) => ({ name: file.name, file })));
}

/** Takes files that are dropped, and text that is pasted, anywhere on the page. */
export function DropAnywhere() {
  const { t } = useTranslation();
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    // Capturing keeps a file that lands on the query box from being typed into it.
    const on = (type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', handle?: (event: DragEvent) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!hasFiles(event)) return;
          event.preventDefault();
          event.stopPropagation();
          handle?.(event);
        },
        { capture: true, signal: listening.signal },
      );
    on('dragenter', () => setDepth((before) => before + 1));
    on('dragleave', () => setDepth((before) => Math.max(0, before - 1)));
    on('dragover');
    on('drop', (event) => {
      setDepth(0);
      void (ownZone()?.take ?? importFrom)(event);
    });
    addEventListener('paste', onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    depth > 0 && (
      <div className="drop-cover">
        <FolderOpen aria-hidden /> {ownZone()?.prompt ?? t('import.dropHere')}
      </div>
    )
  );
}
