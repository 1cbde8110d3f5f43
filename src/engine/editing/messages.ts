export const editMessages = {
  editNotNumber: '“{{value}}” for {{id}} and {{term}} is not a number.',
  editEmptyName: 'A document or a term needs a name.',
  editRepeatedTerm: 'There is already a term “{{term}}”.',
  editLastRow: 'A matrix needs at least one document.',
};
