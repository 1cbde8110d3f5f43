import type { Analyser } from '../text/analyser.ts';
import { unaccent } from '../text/normalise.ts';

/** The collection's surface forms and the index terms that they stem to, each known by a number. */
export class Vocabulary {
  readonly analyser: Analyser;
  readonly forms: string[];
  readonly terms: string[] = [];
  readonly termOfForm: Uint32Array;
  readonly isStopForm: Uint8Array;
  readonly #formIds: Map<string, number>;
  readonly #termIds = new Map<string, number>();
  /** The accented forms, by their spelling without accents. */
  readonly #accented = new Map<string, string[]>();
  #alphabetical: { bare: string[]; order: number[] } | undefined;

  /** `formIds` numbers the forms from 0, in the order of insertion. */
  constructor(formIds: Map<string, number>, analyser: Analyser) {
    this.analyser = analyser;
    this.#formIds = formIds;
    this.forms = [...formIds.keys()];
    this.termOfForm = new Uint32Array(formIds.size);
    this.isStopForm = new Uint8Array(formIds.size);
    this.forms.forEach((form, id) => {
      const term = analyser.termOf(form);
      if (!this.#termIds.has(term)) this.#termIds.set(term, this.terms.push(term) - 1);
      this.termOfForm[id] = this.#termIds.get(term)!;
      this.isStopForm[id] = Number(analyser.isStopWord(form));
      const bare = unaccent(form);
      if (bare !== form) this.#accented.set(bare, [...(this.#accented.get(bare) ?? []), form]);
    });
  }

  #termsOf(spellings: string[]) {
    const ids = spellings.flatMap((spelling) => {
      const form = this.#formIds.get(spelling);
      return form === undefined
        ? (this.#termIds.get(this.analyser.termOf(spelling)) ?? [])
        : this.termOfForm[form]!;
    });
    return [...new Set(ids)].sort((a, b) => a - b);
  }

  /** The terms that a query word stands for, however it and the documents are accented. */
  termsOfWord(form: string) {
    const bare = unaccent(form);
    const known = this.#accented.get(bare);
    const unseen = !known && bare === form && !this.#formIds.has(form);
    return this.#termsOf([form, bare, ...(unseen ? this.analyser.accentGuesses(form) : (known ?? []))]);
  }

  /** The one column of a matrix that a label names. Accents matter only where they tell two columns apart. */
  termsOfLabel(label: string) {
    const terms = this.#formIds.has(label) ? this.#termsOf([label]) : this.termsOfWord(label);
    return terms.length === 1 ? terms : [];
  }

  /** The forms that start with a prefix, accents aside, in alphabetical order. */
  formsStartingWith(prefix: string) {
    const { bare, order } = (this.#alphabetical ??= this.#sortForms());
    const wanted = unaccent(prefix);
    let [first, end] = [0, order.length];
    while (first < end) {
      const middle = (first + end) >>> 1;
      if (bare[order[middle]!]! < wanted) first = middle + 1;
      else end = middle;
    }
    while (end < order.length && bare[order[end]!]!.startsWith(wanted)) end++;
    return order.slice(first, end);
  }

  #sortForms() {
    const bare = this.forms.map(unaccent);
    return { bare, order: [...bare.keys()].sort((a, b) => (bare[a]! < bare[b]! ? -1 : 1)) };
  }
}
