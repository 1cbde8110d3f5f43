export { corpusPath, hasCorpus } from './corpus-file.mjs';

export const CORPUS_SIZE = '126,236';
