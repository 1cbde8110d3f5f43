import { X } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { normaliseLabel } from '../../engine/text/normalise.ts';
import { Pieces } from '../../figures/terms.tsx';
import { useSummary } from '../../state/collections/open.ts';
import { hoverDocument, useHover } from '../../state/hover.ts';
import { readingOf, useShown } from '../../state/query.ts';
import { useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { say } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { numbersFrom, type Cell } from './cells.ts';
import './MatrixEditor.css';
import { MatrixTools } from './MatrixTools.tsx';
import { useSheetCursor } from './useSheetCursor.ts';
import { useSheetWindow } from './useSheetWindow.ts';

/** The cells in view, and the cursor's even when it is not, so that it keeps the focus. */
const withCursor = (from: number, to: number, cursor: number) =>
  [...new Set([-1, ...numbersFrom(from, to), cursor])].sort((a, b) => a - b);

/** A small spreadsheet of the open matrix. Only the cells in view exist, so the matrix may be of any size. */
export default function MatrixEditor() {
  const { t } = useTranslation();
  const { size: height, terms: width } = useSummary();
  const view = useSheetWindow(height);
  const { columnWidth, firstColumn, endColumn, textAt } = view;
  const selected = useSetup(({ doc }) => doc);
  const hovered = useHover(({ document }) => document);
  const { colours } = readingOf(useShown(({ run }) => run.query));

  const sheet = useSheetCursor(height, width, textAt);
  const { cursor, block, draft } = sheet;
  const field = useRef<HTMLInputElement>(null);
  const isActive = useRef(false);
  const text = draft?.text ?? textAt(cursor);

  // The cursor is a field with its text selected, so typing replaces the cell.
  useLayoutEffect(() => {
    if (isActive.current) field.current?.focus();
  }, [cursor.row, cursor.column]);
  useLayoutEffect(() => {
    if (isActive.current && !draft) field.current?.select();
  }, [cursor.row, cursor.column, text, draft]);

  const nameOf = (cell: Cell) =>
    cell.row < 0 && cell.column < 0
      ? t('editor.corner')
      : [
          cell.row < 0 ? t('editor.termName') : textAt({ ...cell, column: -1 }) || t('editor.newDocument'),
          cell.column < 0 ? t('editor.documentName') : textAt({ ...cell, row: -1 }) || t('editor.newTerm'),
        ].join(', ');

  function content(cell: Cell) {
    const shown = textAt(cell);
    const term = normaliseLabel(shown);
    if (cell.row < 0 && colours.has(term)) return <Pieces pieces={[{ text: shown, term }]} as="span" />;
    if (cell.row < 0 && cell.column === width) return t('editor.addTerm');
    return cell.column < 0 && cell.row === height ? t('editor.addDocument') : shown;
  }

  function renderCell(row: number, column: number) {
    const cell = { row, column };
    const isCursor = row === cursor.row && column === cursor.column;
    const inBlock =
      row >= block.rows[0] && row < block.rows[1] && column >= block.columns[0] && column < block.columns[1];
    const isFaint = row === height || column === width || (row >= 0 && column >= 0 && textAt(cell) === '0');
    return (
      <div
        key={column}
        role={row < 0 && column >= 0 ? 'columnheader' : column < 0 && row >= 0 ? 'rowheader' : 'gridcell'}
        aria-colindex={column + 2}
        className={classes(
          'sheet-cell clip',
          column < 0 && 'first',
          inBlock && !isCursor && 'in-block',
          isFaint && 'muted',
        )}
        style={{ left: (column + 1) * columnWidth, width: columnWidth }}
        onMouseDown={(event) => {
          if (isCursor) return;
          event.preventDefault();
          isActive.current = true;
          sheet.moveTo(cell, event.shiftKey);
        }}
      >
        {content(cell)}
        {isCursor && (
          <input
            ref={field}
            aria-label={nameOf(cell)}
            inputMode={row < 0 || column < 0 ? 'text' : 'decimal'}
            style={{ scrollMargin: `${view.rowHeight}px 0 0 ${columnWidth}px` }}
            value={text}
            onChange={({ target }) => sheet.setDraft(target.value)}
            onClick={({ currentTarget }) => draft ?? currentTarget.select()}
            onDoubleClick={() => sheet.setDraft(text, true)}
            onKeyDown={sheet.onKeyDown}
            onPaste={sheet.onPaste}
            onFocus={({ target }) => {
              isActive.current = true;
              target.select();
            }}
            onBlur={() => {
              isActive.current = false;
              sheet.commit();
            }}
          />
        )}
      </div>
    );
  }

  const [id, term] = [textAt({ row: cursor.row, column: -1 }), textAt({ row: -1, column: cursor.column })];
  return (
    <div className="matrix-editor">
      <MatrixTools {...{ cursor, id, term }} onEdit={sheet.apply} />
      <div className="sheet" {...view.scroller}>
        <div
          role="grid"
          aria-label={t('editor.matrix')}
          aria-rowcount={height + 2}
          aria-colcount={width + 2}
          style={{ height: view.height, width: (width + 2) * columnWidth }}
        >
          {withCursor(view.from, Math.min(view.to, height + 1), cursor.row).map((row) => {
            const rowId = row < 0 ? '' : textAt({ row, column: -1 });
            return (
              <div
                key={row}
                role="row"
                aria-rowindex={row + 2}
                className={classes(
                  'sheet-row',
                  row < 0 && 'first',
                  rowId === selected && 'selected',
                  (hovered === rowId || hovered === row) && 'hovered',
                )}
                style={{ top: row < 0 ? 0 : (row + 1) * view.rowHeight + view.shift, height: view.rowHeight }}
                onPointerEnter={() => hoverDocument(rowId || undefined)}
                onPointerLeave={() => hoverDocument(undefined)}
              >
                {withCursor(firstColumn, Math.min(endColumn, width + 1), cursor.column).map((column) =>
                  renderCell(row, column),
                )}
              </div>
            );
          })}
        </div>
      </div>
      {sheet.problem && (
        <div className="callout problem sheet-problem" role="alert">
          {t('editor.refused', { reason: say(sheet.problem) })}
          <Button look="quiet" icon={X} label={t('common.dismiss')} onPress={sheet.dismiss} />
        </div>
      )}
    </div>
  );
}
