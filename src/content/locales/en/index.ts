import access from './access.json';
import collections from './collections.json';
import common from './common.json';
import compare from './compare.json';
import editor from './editor.json';
import evaluate from './evaluate.json';
import exercises from './exercises.json';
import explanation from './explanation.json';
import importing from './import.json';
import inside from './inside.json';
import learn from './learn.json';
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
import ship from './ship.json';
import slides from './slides.json';
import tree from './tree.json';
import weights from './weights.json';

export const english = {
  access,
  collections,
  common,
  compare,
  editor,
  evaluate,
  exercises,
  explanation,
  import: importing,
  inside,
  learn,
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
  ship,
  slides,
  tree,
  weights,
};
