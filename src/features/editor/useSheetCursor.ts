import { useEffect, useRef, useState, type ClipboardEvent, type KeyboardEvent } from 'react';
import type { Edit } from '../../engine/editing/edit.ts';
import type { Entry } from '../../engine/editing/sheet.ts';
import type { Notice } from '../../engine/problems.ts';
import { ask } from '../../state/answers.ts';
import { edit, editsSettled, undoByKey, useCellDraft, useSaving } from '../../state/collections/edits.ts';
import { useCollection } from '../../state/collections/open.ts';
import { tell } from '../../state/messages.ts';
import { replaceQuery, setSetup } from '../../state/setup.ts';
import { plain } from '../../ui/format.ts';
import { blockOf, numbersFrom, pastedEntries, type Cell } from './cells.ts';

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export const cellText = (value: number) => plain(value, 12);

/** The keys and the clipboard of a spreadsheet. One row and one column past the end are there to be typed into. */
export function useSheetCursor(height: number, width: number, textAt: (cell: Cell) => string) {
  const [wanted, setCursor] = useState<Cell>({ row: 0, column: 0 });
  const [anchor, setAnchor] = useState<Cell>();
  const [draft, setDraftState] = useState<{ text: string; withCaret: boolean }>();
  const [problem, setProblem] = useState<{ reason: Notice; at: string }>();
  // A move commits the draft and then blurs its field, which must not commit it again.
  const pending = useRef<string>(undefined);
  // While edits are on their way, the cursor may be in a row or column that they are about to add.
  const isSaving = useSaving((waiting) => waiting > 0);
  const cursor = isSaving
    ? wanted
    : { row: Math.min(wanted.row, height), column: Math.min(wanted.column, width) };
  if (cursor.row !== wanted.row || cursor.column !== wanted.column) setCursor(cursor);
  const block = blockOf(cursor, anchor ?? cursor);

  const isTyping = draft !== undefined;
  useEffect(() => {
    if (!isTyping) return;
    useCellDraft.setState(true);
    return () => useCellDraft.setState(false);
  }, [isTyping]);

  function setDraft(text: string | undefined, withCaret = draft?.withCaret ?? false) {
    pending.current = text;
    setDraftState(text === undefined ? undefined : { text, withCaret });
  }

  /** A refusal stays until its own cell is put right, since a fast typist is already cells away. */
  function apply(change: Edit) {
    const at = [cursor.row, cursor.column].join();
    return edit(change).then((reason) =>
      setProblem((before) => (reason ? { reason, at } : before?.at === at ? undefined : before)),
    );
  }

  const enter = (entries: Entry[]) => entries.length > 0 && void apply({ type: 'enter', entries });

  function commit() {
    const text = pending.current;
    setDraft(undefined);
    const changed = text !== undefined && (isSaving || text !== textAt(cursor));
    if (changed) enter([[cursor.row, cursor.column, text]]);
    return changed;
  }

  function moveTo(cell: Cell, extend = false) {
    // What was just typed past the end is about to add a row or a column.
    const grows = commit();
    const row = Math.max(-1, Math.min(cell.row, Math.max(height, cursor.row + Number(grows))));
    const column = Math.max(-1, Math.min(cell.column, Math.max(width, cursor.column + Number(grows))));
    setAnchor(extend ? (anchor ?? cursor) : undefined);
    setCursor({ row, column });
    void editsSettled()
      .then(() => ask('idOf', { number: row }))
      .then((doc) => doc !== undefined && setSetup({ doc }));
  }

  const filledCells = () =>
    numbersFrom(Math.max(0, block.rows[0]), Math.min(height, block.rows[1])).flatMap((row) =>
      numbersFrom(Math.max(0, block.columns[0]), Math.min(width, block.columns[1])).map((column): Entry => [
        row,
        column,
        '',
      ]),
    );

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, shiftKey } = event;
    const back = shiftKey ? -1 : 1;
    const staysInside = shiftKey ? cursor.column > -1 : cursor.column < width;
    const step =
      key === 'Enter'
        ? [back, 0]
        : key === 'Tab' && staysInside
          ? [0, back]
          : !draft?.withCaret && STEPS[key];
    if (event.nativeEvent.isComposing) return;
    if (step)
      moveTo({ row: cursor.row + step[0]!, column: cursor.column + step[1]! }, shiftKey && key in STEPS);
    else if (key === 'F2') {
      setDraft(draft?.text ?? textAt(cursor), true);
      event.currentTarget.selectionStart = event.currentTarget.value.length;
    } else if (key === 'Escape' && draft) setDraft(undefined);
    else if (draft) return;
    else if ((key === 'Delete' || key === 'Backspace') && filledCells().length > 0) enter(filledCells());
    else if (key === 'c' && (event.ctrlKey || event.metaKey) && anchor)
      void copy().catch(() => tell({ key: 'editor.noClipboard' }));
    else if (!undoByKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  async function copy() {
    const [rows, columns] = [block.rows, block.columns].map(([from, to]): [number, number] => [
      Math.max(0, from),
      to,
    ]);
    const part = (await ask('sheet', { rows: rows!, columns: columns! }))!;
    const lines = [['', ...part.labels], ...part.rows.map(({ id, cells }) => [id, ...cells.map(cellText)])];
    const chosen = lines
      .slice(Number(block.rows[0] >= 0))
      .map((line) => line.slice(Number(block.columns[0] >= 0)));
    await navigator.clipboard.writeText(chosen.map((line) => line.join('\t')).join('\n'));
  }

  function onPaste(event: ClipboardEvent) {
    if (draft?.withCaret) return;
    event.preventDefault();
    setDraft(undefined);
    const at = { row: block.rows[0], column: block.columns[0] };
    const entries = pastedEntries(event.clipboardData.getData('text/plain'), at);
    const isWholeTable =
      at.row < 0 && at.column < 0 && entries.some(([row, column]) => row >= 0 && column >= 0);
    if (isWholeTable) void replace(entries);
    else enter(entries);
  }

  /** A table with other terms leaves the query nothing to find, so it gets one of its own. */
  async function replace(entries: Entry[]) {
    const starter = () => useCollection.getState().open?.summary.starter ?? '';
    const before = starter();
    await apply({ type: 'replace', entries });
    if (starter() !== before) replaceQuery(starter());
  }

  return {
    cursor,
    block,
    draft,
    problem: problem?.reason,
    dismiss: () => setProblem(undefined),
    setDraft,
    apply,
    commit,
    moveTo,
    onKeyDown,
    onPaste,
  };
}
