import { treeOf, unlessRefused } from '../engine/query/query-text.ts';
import { printQuery } from '../engine/query/print.ts';
import { DEFAULT_ANALYSIS, type Analysis } from '../engine/text/languages.ts';
import type { Summary } from '../worker/session.ts';
import { holdEdits } from './collections/edits.ts';
import { find } from './collections/find.ts';
import { useCollection, type OpenCollection } from './collections/open.ts';
import { block, newKey, takeOver } from './collections/take-over.ts';
import { reasonOf, Task, valueOf } from './collections/task.ts';
import { readSetup, SOURCE_NAMES, writeSetup } from './link.ts';
import { tell } from './messages.ts';
import { changedNames, toParams, type Params } from './params.ts';
import { DEFAULT_SETUP, setSetup, useSetup, type Setup, type Source } from './setup.ts';
import { DEFAULT_SURROUNDINGS, withoutSurroundings, writeSurroundings } from './surroundings.ts';

export const sameSource = (a: Source, b: Source) =>
  a.collection === b.collection && a.data === b.data && a.url === b.url;

const ownAnalysis = ({ language }: Summary): Analysis => ({ ...DEFAULT_ANALYSIS, language });

const differences = (analysis: Partial<Analysis>, from: Analysis) =>
  Object.fromEntries(
    Object.entries(analysis).filter(([name, value]) => from[name as keyof Analysis] !== value),
  );

export const isAnalysedAs = ({ summary }: OpenCollection, analysis: Partial<Analysis>) =>
  Object.keys(differences({ ...ownAnalysis(summary), ...analysis }, summary.analysis)).length === 0;

/** A topic's Boolean query, in our own notation unless that is past a limit; nothing if it cannot be read. */
export function topicQuery(query: string | undefined, summary: Summary) {
  const read = (text = '') => unlessRefused(() => treeOf(summary, text));
  const tree = read(query);
  if (!tree) return undefined;
  const printed = printQuery(tree);
  return read(printed) ? printed : query;
}

export const withoutSource = (params: Params) =>
  Object.fromEntries(Object.entries(params).filter(([name]) => !SOURCE_NAMES.some((each) => each === name)));

/** What a collection shows when the link asks for no query. */
function openingOf({ examples, summary }: OpenCollection): Params {
  if (examples?.[0]) return examples[0].params;
  const [firstTopic] = summary.topics.filter(({ query }) => query);
  const settings = withoutSurroundings(withoutSource(summary.settings));
  return { q: topicQuery(firstTopic?.query, summary) ?? summary.starter, ...settings };
}

/** Returns false if it was cancelled, or failed and left the earlier collection open. */
async function openCollection({ source, analysis }: Setup, consent: boolean) {
  const task = new Task();
  const releaseEdits = await holdEdits();
  const { open } = useCollection.getState();
  const same = open && sameSource(open.source, source) ? open : undefined;
  // While the same collection is indexed anew, an edit would go to the worker that is about to be replaced.
  if (!same) releaseEdits();
  try {
    task.progress('reading');
    const found = same ?? (await find(source, task, consent));
    task.signal.throwIfAborted();
    if ('reason' in found) {
      task.cancel();
      block(found);
      return true;
    }
    const opening = task.engine.call((service) =>
      service.open(found.file, found.name || '#data', analysis, task.progress('indexing')),
    );
    const summary = valueOf(await opening);
    task.finish();
    takeOver({
      ...found,
      name: found.name || summary.name,
      key: same?.key ?? newKey(),
      source,
      summary,
      engine: task.engine,
    });
    return true;
  } catch (error) {
    if (task.signal.aborted) return false;
    task.cancel();
    // Whoever chose a collection from the menu keeps the one they had. A link must never show another one.
    if (open && (consent || same)) tell(reasonOf(error));
    else block({ reason: 'failed', message: reasonOf(error) });
    return !useCollection.getState().open;
  } finally {
    releaseEdits();
  }
}

/**
 * Goes to the state that a link describes, opening its collection first if need be. `consent` says that the
 * user chose it here, and so allows a download. Returns false if it did not get there.
 */
export async function goTo(params: Params, { consent = false } = {}): Promise<boolean> {
  const wanted = readSetup(params).setup;
  const before = useCollection.getState().open;
  const { view: viewBefore, lang: langBefore } = useSetup.getState();
  if (wanted.lang !== langBefore) {
    // The language waits for no collection, and a change of it alone disturbs no work under way.
    setSetup({ lang: wanted.lang });
    if (before && changedNames(params, currentParams()).length === 0) return true;
  }
  if (before && sameSource(before.source, wanted.source) && isAnalysedAs(before, wanted.analysis))
    Task.cancelCurrent();
  else if (!(await openCollection(wanted, consent))) {
    const { open, work, obstacle } = useCollection.getState();
    if (open || work || obstacle) return false;
    block({ reason: 'failed', message: { key: 'problems.cancelled' } });
  }

  const { open } = useCollection.getState();
  // A view or language that was chosen while the collection opened is the later wish.
  const { view, lang } = useSetup.getState();
  if (view !== viewBefore) params = { ...params, view };
  if (lang !== wanted.lang) params = { ...params, ...toParams({ lang }) };
  // The collection's opening may ask for another analysis, so it is a link to follow in its turn.
  if (open && params.q === undefined) return goTo({ ...openingOf(open), ...params });
  const { setup, ignored, isLater } = readSetup(params);
  if (isLater) tell({ key: 'link.later' });
  else if (ignored.length > 0)
    tell({ key: 'link.ignored', values: { values: ignored.join(', ').slice(0, 200) } });
  useSetup.setState({
    ...setup,
    ...(open && { analysis: differences(setup.analysis, ownAnalysis(open.summary)) }),
  });
  return true;
}

export const currentParams = () => writeSetup(useSetup.getState());

/** What stays when another collection or example is opened. */
export function lastingParams(): Params {
  const setup = useSetup.getState();
  return { view: setup.view, ...writeSurroundings(setup) };
}

/** The query and settings alone, as a Softbool file keeps them. */
export const settingsParams = () =>
  writeSetup({ ...useSetup.getState(), ...DEFAULT_SURROUNDINGS, source: {} });

/** Opens another collection at its own opening example, in the same view. */
export const chooseCollection = (source: Source) =>
  goTo({ ...lastingParams(), ...toParams(source) }, { consent: true });

export const changeAnalysis = (change: Partial<Analysis>) =>
  goTo({ ...currentParams(), ...toParams(change) });

/** An example brings its own model and weighting, and leaves the views as they are arranged. */
export function showExample(params: Params) {
  const { source, compare, inside, evaluate } = useSetup.getState();
  return goTo({
    ...writeSetup({ ...DEFAULT_SETUP, source, compare, inside, evaluate }),
    ...lastingParams(),
    ...params,
  });
}
