export const indexMessages = {
  notDocuments: 'The documents must be given as a list.',
  missingId: 'Document number {{position}} has no id.',
  repeatedDocumentId: 'Two documents have the id “{{id}}”. Ids must differ.',
  mixedKinds:
    'Document “{{id}}” holds {{kind}}, but the first document holds {{expected}}. Use one kind throughout.',
  zoneNotText: 'The {{zone}} of document “{{id}}” is not text.',
  cellsNotObject: 'The {{kind}} of document “{{id}}” must map each term to a number.',
  weightOutOfRange: 'The weight of “{{term}}” in document “{{id}}” is {{value}}. Weights run from 0 to 1.',
  countNotWhole:
    'The count of “{{term}}” in document “{{id}}” is {{value}}. Counts are whole numbers from 0 up.',
  repeatedLabel: 'Document “{{id}}” lists the term “{{term}}” twice. Letter case does not tell terms apart.',
  pastDocumentLimit: 'A collection can hold up to {{limit}} documents.',
};
