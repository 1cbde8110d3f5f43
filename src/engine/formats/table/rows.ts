export interface Row {
  line: number;
  /** Trimmed. At least one is filled. */
  cells: string[];
  strayQuote?: boolean;
}

/** Enough rows to tell a table's shape. */
export const SAMPLE_ROWS = 100;

/** A line drawn with characters, as under a Markdown table's header. */
const RULE = /^:?[-=]*:?$/;

export const hasContent = (cells: string[]) => !cells.every((cell) => RULE.test(cell));

export const filledOf = ({ cells }: Row) => cells.filter(Boolean);

/** The number of columns up to the last filled one. */
export const extentOf = ({ cells }: Row) => cells.findLastIndex(Boolean) + 1;

export const columnOf = (rows: Row[], column: number) =>
  rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);
