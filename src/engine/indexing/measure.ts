import type { Index } from './build-index.ts';
import { FIELDS } from './stream.ts';
import type { Statistics } from './weighting.ts';

/** Each document's largest count and length, with the zones weighted and the stop words left out. */
export function measure({ ids, stream, vocabulary }: Index, zoneWeights: number[]): Statistics {
  const { tokens, fieldStarts, amounts } = stream;
  const { termOfForm, isStopForm } = vocabulary;
  const f = new Float64Array(vocabulary.terms.length);
  const maxF = new Float64Array(ids.length);
  const length = new Float64Array(ids.length);

  function measureOne(document: number) {
    const first = document * FIELDS;
    let most = 1;
    let sum = 0;
    for (let zone = 0; zone < FIELDS; zone++) {
      const weight = zoneWeights[zone]!;
      for (let at = fieldStarts[first + zone]!, end = fieldStarts[first + zone + 1]!; at < end; at++) {
        const form = tokens[at]!;
        const amount = (amounts ? amounts[at]! : weight) * (1 - isStopForm[form]!);
        const count = (f[termOfForm[form]!]! += amount);
        if (count > most) most = count;
        sum += amount;
      }
    }
    for (let at = fieldStarts[first]!, end = fieldStarts[first + FIELDS]!; at < end; at++)
      f[termOfForm[tokens[at]!]!] = 0;
    maxF[document] = most;
    return (length[document] = Math.max(1, sum));
  }

  let total = 0;
  for (let document = 0; document < ids.length; document++) total += measureOne(document);
  return { maxF, length, meanLength: ids.length > 0 ? total / ids.length : 1 };
}
