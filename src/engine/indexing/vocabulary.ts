import { once } from '../memo.ts';
import type { Analyser } from '../text/analyser.ts';
import { unaccent } from '../text/normalise.ts';
import type { FormTable } from './form-table.ts';
import { prefixFinder } from './prefixes.ts';

const EDGE_PUNCTUATION = /^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu;

/** The collection's surface forms and the index terms that they stem to, each known by a number. */
export class Vocabulary {
  readonly analyser: Analyser;
  readonly forms: string[];
  readonly terms: string[] = [];
  readonly termOfForm: Uint32Array;
  readonly isStopForm: Uint8Array;
  readonly #table: FormTable;
  readonly #otherTerms = new Map<string, number>();
  /** How the accented forms are spelled without accents. */
  readonly #accented = new Set<string>();
  /** Those forms, by the term that they would have without accents: élites stems apart from elites. */
  readonly #accentedByStem = new Map<string, string[]>();
  readonly #prefixFinder = once(() => prefixFinder(this.forms));

  constructor(table: FormTable, analyser: Analyser) {
    this.analyser = analyser;
    this.#table = table;
    this.forms = table.forms;
    this.termOfForm = new Uint32Array(this.forms.length);
    this.isStopForm = new Uint8Array(this.forms.length);
    const changed: [form: number, term: string][] = [];
    this.forms.forEach((form, id) => {
      const term = analyser.termOf(form);
      this.isStopForm[id] = Number(analyser.isStopWord(form));
      // A term that is spelled like one of its own forms is found through that form, which spares a second table.
      if (term === form) this.termOfForm[id] = this.terms.push(form) - 1;
      else changed.push([id, term]);
      this.#noteAccents(form);
    });
    for (const [id, term] of changed) {
      if (this.#idOfTerm(term) === undefined) this.#otherTerms.set(term, this.terms.push(term) - 1);
      this.termOfForm[id] = this.#idOfTerm(term)!;
    }
    // Without stems or accents the two lists are the same, and one will do.
    if (changed.length === 0) this.terms = this.forms;
  }

  #noteAccents(form: string) {
    const bare = unaccent(form);
    if (bare === form) return;
    const stem = this.analyser.termOf(bare);
    this.#accented.add(bare);
    this.#accentedByStem.set(stem, [...(this.#accentedByStem.get(stem) ?? []), form]);
  }

  #isForm = (form: string) => this.#table.idOf(form) !== undefined;

  #idOfTerm(term: string) {
    const id = this.termOfForm[this.#table.idOf(term) ?? -1];
    return id !== undefined && this.terms[id] === term ? id : this.#otherTerms.get(term);
  }

  #termsOf(spellings: string[]) {
    const ids = spellings.flatMap((spelling) => {
      const form = this.#table.idOf(spelling);
      return form === undefined
        ? (this.#idOfTerm(this.analyser.termOf(spelling)) ?? [])
        : this.termOfForm[form]!;
    });
    return [...new Set(ids)].sort((a, b) => a - b);
  }

  /** The terms that a query word stands for, however it and the documents are accented. */
  termsOfWord(form: string) {
    const bare = unaccent(form);
    const known = this.#table.idOf(form);
    if (known !== undefined && bare === form && this.#accented.size === 0) return [this.termOfForm[known]!];
    const unseen = bare === form && !this.#accented.has(bare) && known === undefined;
    const accented =
      (this.#accentedByStem.size > 0 && this.#accentedByStem.get(this.analyser.termOf(bare))) || [];
    return this.#termsOf([form, bare, ...accented, ...(unseen ? this.analyser.accentGuesses(form) : [])]);
  }

  /** The one column of a matrix that a label names. Accents and edge punctuation matter only where they tell two apart. */
  termsOfLabel(typed: string) {
    const label = this.#isForm(typed) ? typed : typed.replace(EDGE_PUNCTUATION, '');
    const terms = this.#isForm(label) ? this.#termsOf([label]) : this.termsOfWord(label);
    return terms.length === 1 ? terms : [];
  }

  /** The forms that start with a prefix, accents aside. */
  prefix(typed: string) {
    return this.#prefixFinder()(typed);
  }
}
