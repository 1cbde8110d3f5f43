import { concepts } from './concepts.ts';
import { dictionary, postings } from './dictionary.ts';
import { normalForms } from './forms.ts';
import { termMatrix } from './matrix.ts';
import { mergePlans, mergeStep } from './merging.ts';
import { sets } from './sets.ts';
import { textToTerms } from './text.ts';

export const INSIDE_QUESTIONS = {
  concepts,
  dictionary,
  mergePlans,
  mergeStep,
  normalForms,
  postings,
  sets,
  termMatrix,
  textToTerms,
};
