export const evaluationMessages = {
  noTopics: 'Evaluation needs topics, and this collection has none.',
  noJudgments: 'Evaluation needs relevance judgments, and this collection has none.',
  noTopicLeft: 'No topic can be evaluated. {{reason}}',
  topicNotBoolean: 'Topic “{{id}}” is left out: other topics have Boolean queries, and it has none.',
  topicWithoutRelevant: 'Topic “{{id}}” is left out: no document is judged relevant to it.',
  topicWithoutWords: 'Topic “{{id}}” is left out: it has no word to search for.',
  topicUnreadable: 'Topic “{{id}}” is left out: its query cannot be read. {{reason}}',
  topicExhausted: 'Topic “{{id}}” is left out: all its relevant documents were used for feedback.',
  relevantNotIndexed:
    'Topic “{{id}}” has relevant documents that the collection lacks ({{missing}}). They count as never found.',
  markedDocumentUnknown: 'No document has the id “{{id}}”.',
  feedbackNeedsWeights: 'Feedback adds weighted terms, and this model ignores query weights.',
  feedbackNeedsQuery: 'Feedback improves a query, so type one first.',
  feedbackNeedsHits: 'Blind feedback learns from the top documents, and no term of the query brings any up.',
  feedbackNeedsRelevant: 'Feedback needs at least one document marked relevant.',
  feedbackFoundNothing: 'Feedback found no term that sets these documents apart from the others.',
  feedbackTooLarge: 'The query is too long or too deeply nested for feedback to add to it.',
};
