import collections from './collections.json';
import common from './common.json';
import compare from './compare.json';
import editor from './editor.json';
import evaluate from './evaluate.json';
import explanation from './explanation.json';
import importing from './import.json';
import inside from './inside.json';
import link from './link.json';
import models from './models.json';
import plot from './plot.json';
import query from './query.json';
import ranking from './ranking.json';
import relevance from './relevance.json';
import samples from './samples.json';
import settings from './settings.json';
import share from './share.json';
import shell from './shell.json';
import tree from './tree.json';
import weights from './weights.json';

export const english = {
  collections,
  common,
  compare,
  editor,
  evaluate,
  explanation,
  import: importing,
  inside,
  link,
  models,
  plot,
  query,
  ranking,
  relevance,
  samples,
  settings,
  share,
  shell,
  tree,
  weights,
};
