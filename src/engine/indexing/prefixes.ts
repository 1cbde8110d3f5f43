import { lowerBound } from '../lower-bound.ts';
import { once } from '../memo.ts';
import { unaccent } from '../text/normalise.ts';

/** The forms that start alike, in alphabetical order. They are those whose place is from `first` up to `end`. */
export interface Prefix {
  forms: number[];
  places: Uint32Array;
  first: number;
  end: number;
}

/** Finds forms by how they start, accents aside. Each initial is sorted when first asked for, so that no key waits for all. */
export function prefixFinder(forms: string[]) {
  const bare = forms.map(unaccent);
  const places = new Uint32Array(forms.length).fill(forms.length);
  const byInitial = new Map<number, number[]>();
  bare.forEach((form, id) => {
    const initial = form.charCodeAt(0);
    if (!byInitial.get(initial)?.push(id)) byInitial.set(initial, [id]);
  });

  let placed = 0;
  function sort(ids: number[]) {
    const offset = placed;
    ids.sort((a, b) => (bare[a]! < bare[b]! ? -1 : 1)).forEach((id) => (places[id] = placed++));
    return { ids, offset, spellings: ids.map((id) => bare[id]!) };
  }
  const sorted = new Map([...byInitial].map(([initial, ids]) => [initial, once(() => sort(ids))]));

  return (typed: string): Prefix => {
    const wanted = unaccent(typed);
    const { ids, offset, spellings } = sorted.get(wanted.charCodeAt(0))?.() ?? sort([]);
    const [from, to] = [lowerBound(spellings, wanted), lowerBound(spellings, `${wanted}\uffff`)];
    return { forms: ids.slice(from, to), places, first: offset + from, end: offset + to };
  };
}
