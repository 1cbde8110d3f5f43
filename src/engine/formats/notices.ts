import { type Code, type Notice, type Values, notice } from '../problems.ts';
import type { Place } from './types.ts';

const SHOWN = 10;

/** The codes that have a twin for a place with no line. */
type PlacedCode = { [Key in Code]: `${Key}NoLine` extends Code ? Key : never }[Code];

/** Gathers notices by kind: the first few of each, then how many more there are. */
export class Notices {
  readonly #kinds = new Map<Code, { shown: Notice[]; total: number }>();

  add(code: Code, values: Values) {
    const kind = this.#kinds.get(code) ?? { shown: [], total: 0 };
    this.#kinds.set(code, kind);
    if (++kind.total <= SHOWN) kind.shown.push(notice(code, values));
  }

  addAt({ file, line }: Place, code: PlacedCode, values: Values) {
    if (line === undefined) this.add(`${code}NoLine`, { file, ...values });
    else this.add(code, { file, line, ...values });
  }

  list() {
    return [...this.#kinds.values()].flatMap(({ shown, total }) =>
      total > SHOWN ? [...shown, notice('moreNotices', { more: total - SHOWN })] : shown,
    );
  }
}
