import { distance } from 'fastest-levenshtein';
import { recentResultsOf } from '../memo.ts';
import { normaliseLabel, unaccent } from '../text/normalise.ts';
import type { Index } from './build-index.ts';
import { documentTermReader } from './document-terms.ts';
import { formCounts } from './invert.ts';

export interface Suggestion {
  word: string;
  df: number;
}

const recentTallies = recentResultsOf<{ uses: Uint32Array; usual: Int32Array }>(1);

/** How often each form is used, and each term's most used form. */
function tallies(index: Index) {
  return recentTallies(index, '', () => {
    const { forms, terms, termOfForm } = index.vocabulary;
    const uses = formCounts(index.stream, forms.length);
    const usual = new Int32Array(terms.length).fill(-1);
    termOfForm.forEach((term, form) => {
      if (usual[term]! < 0 || uses[form]! > uses[usual[term]!]!) usual[term] = form;
    });
    return { uses, usual };
  });
}

/** A term as a person would type it: "library", never "librari". */
export const usualForm = (index: Index, term: number) => index.vocabulary.forms[tallies(index).usual[term]!]!;

/** The first forms of a list, one for each term, stop words aside. */
function offer({ vocabulary, inverted }: Index, forms: number[], limit: number) {
  const offered = new Map<number, Suggestion>();
  for (const form of forms) {
    const term = vocabulary.termOfForm[form]!;
    if (vocabulary.isStopForm[form] || offered.has(term) || inverted.df[term] === 0) continue;
    offered.set(term, { word: vocabulary.forms[form]!, df: inverted.df[term]! });
    if (offered.size === limit) break;
  }
  return [...offered.values()];
}

/** The most used words that start with a prefix. */
export function completions(index: Index, prefix: string, limit = 8) {
  const { uses } = tallies(index);
  const { forms } = index.vocabulary.prefix(normaliseLabel(prefix));
  return offer(
    index,
    forms.sort((a, b) => uses[b]! - uses[a]!),
    limit,
  );
}

/** A word's letters as a set of bits. Some letters share a bit, which only lets more words through. */
function letterBits(word: string) {
  let bits = 0;
  for (let i = 0; i < word.length; i++) bits |= 1 << word.charCodeAt(i);
  return bits;
}

function hasMoreBits(bits: number, most: number) {
  for (let i = 0; i < most; i++) bits &= bits - 1;
  return bits !== 0;
}

const recentLetters = recentResultsOf<Int32Array>(1);

/** The words within a slip or two of one that no document has. */
export function nearestWords(index: Index, word: string, limit = 3) {
  const { uses } = tallies(index);
  const wanted = unaccent(normaliseLabel(word));
  const allowed = wanted.length < 3 ? 1 : 2;
  const close: { form: number; slips: number }[] = [];
  const { forms } = index.vocabulary;
  const letters = recentLetters(index, '', () =>
    Int32Array.from(forms, (form) => letterBits(unaccent(form))),
  );
  const own = letterBits(wanted);
  for (let form = 0; form < forms.length; form++) {
    // A slip brings at most one letter and takes at most one, which rules most words out at once.
    if (hasMoreBits(own & ~letters[form]!, allowed) || hasMoreBits(letters[form]! & ~own, allowed)) continue;
    if (Math.abs(forms[form]!.length - wanted.length) > allowed) continue;
    const slips = distance(wanted, unaccent(forms[form]!));
    if (slips <= allowed) close.push({ form, slips });
  }
  close.sort((a, b) => a.slips - b.slips || uses[b.form]! - uses[a.form]!);
  return offer(
    index,
    close.map(({ form }) => form),
    limit,
  );
}

/** Words that many of the given documents share, and that few others have. */
export function companionWords(index: Index, documents: number[], except: number[], limit = 4) {
  const read = documentTermReader(index, [1, 1, 1]);
  const shared = new Map<number, number>();
  for (const document of documents) {
    const { terms, contentF } = read(document);
    for (const term of terms) if (contentF[term]! > 0) shared.set(term, (shared.get(term) ?? 0) + 1);
  }
  const merit = (term: number) =>
    (shared.get(term)! - 0.9) * Math.log(1 + index.ids.length / index.inverted.df[term]!);
  const terms = [...shared.keys()]
    .filter((term) => !except.includes(term))
    .sort((a, b) => merit(b) - merit(a));
  return offer(
    index,
    terms.map((term) => tallies(index).usual[term]!),
    limit,
  );
}
