export const indexMessages = {
  notDocuments: 'The documents must be given as a list.',
  missingId: 'Document number {{position}} has no id.',
  repeatedDocumentId: 'Two documents have the id “{{id}}”. Ids must differ.',
  mixedKinds:
    'Document “{{id}}” differs in kind from the first. A collection holds texts, weights or counts, never a mix.',
  noZones: 'The documents have “{{key}}”, but only title, abstract, text, weights and counts are indexed.',
  zoneNotText: 'The {{zone}} of document “{{id}}” is not text.',
  cellsNotObject: 'The weights or counts of document “{{id}}” must map each term to a number.',
  weightOutOfRange: 'The weight of “{{term}}” in document “{{id}}” is {{value}}. Weights run from 0 to 1.',
  countNotWhole:
    'The count of “{{term}}” in document “{{id}}” is {{value}}. Counts are whole numbers from 0 up.',
  repeatedLabel: 'Document “{{id}}” lists the term “{{term}}” twice. Letter case does not tell terms apart.',
  pastDocumentLimit: 'A collection can hold up to {{limit, number}} documents.',
};
