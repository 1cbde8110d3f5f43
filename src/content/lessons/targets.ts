/** What a lesson's step can point at, and where that is on the page. */
export const TARGETS = {
  views: '.header nav',
  query: '.query-box .cm-editor',
  examples: '.query-tools > button:nth-of-type(1)',
  weighting: '.query-tools > button:nth-of-type(2)',

  // Explore
  models: '.model-bar .segmented',
  sliders: '.model-sliders',
  contours: '.contours-panel',
  matrix: '.explore-matrix',
  ranking: '.panel.ranking',
  threshold: '.ranking .slider, .columns-panel .panel-head .slider',
  relevance: '.relevance',
  explanation: '.explanation .working',
  weights: '.explanation .evidence',

  // Compare
  columns: '.columns-panel',
  curves: '.curves-panel',
  pair: '.pair-panel',
  agreement: '.panel.agreement',
  properties: '.laws-panel',

  // Index
  sections: '.inside-tabs',
  section: '.inside-part .panel',
  postings: '.panel:has(.postings)',

  // Evaluate
  measure: '.evaluate-toolbar .field',
  ties: '.evaluate-toolbar .segmented',
  headline: '.evaluate-headline',
  weightings: '.evaluate-weightings',
  sweep: '.evaluate-sweep',
  runs: '.evaluate-runs',
  precisionRecall: '.evaluate-curves',
  topics: '.evaluate-topics',
  feedback: '.evaluate-feedback',
  published: '.evaluate-published',
};

export type Target = keyof typeof TARGETS;
