export const rankingMessages = {
  unknownTerm: 'No document contains “{{term}}”.',
  termEverywhere:
    '“{{term}}” is in every document, so its idf and its weight are 0. Strict matches are retrieved even at score 0.',
  noPositiveTerm: 'This model uses only the terms that are not negated, and the query has none.',
  structureIgnored:
    'This model reads the query as a set of terms: operators, clause weights and negated terms are ignored.',
  ownPIgnored: 'Only the p-norm model uses an operator’s own p. This model ignores it.',
  weightsIgnored: 'This model ignores query weights.',
  weightsByProduct:
    'This model has no query weights of its own, so each operand is multiplied by its weight (Buell). Under AND, that makes a less important term more limiting.',
};
