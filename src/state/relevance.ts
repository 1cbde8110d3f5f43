import type { Topic } from '../engine/collection.ts';
import { freeName } from '../engine/editing/sheet.ts';
import { edit } from './collections/edits.ts';
import { useCollection } from './collections/open.ts';
import { tell } from './messages.ts';
import { useShown } from './query.ts';
import { DEFAULT_SETUP, setSetup, useSetup } from './setup.ts';

/** Marks a document relevant or not, over any judgment of the open topic; `undefined` takes the mark off. */
export function mark(id: string, isRelevant: boolean | undefined) {
  const { relevant, notRelevant } = useSetup.getState().marks;
  const withMark = (ids: string[], isWanted: boolean) => [
    ...ids.filter((each) => each !== id),
    ...(isWanted ? [id] : []),
  ];
  setSetup({
    marks: {
      relevant: withMark(relevant, isRelevant === true),
      notRelevant: withMark(notRelevant, isRelevant === false),
    },
  });
}

export const openTopic = (topic: string | undefined) => setSetup({ topic, marks: DEFAULT_SETUP.marks });

/** Saves the query and the marks into the collection, as the open topic or else as a new one. Says whether it could. */
export async function saveTopic(text: string) {
  const { topics } = useCollection.getState().open!.summary;
  const { topic: open, marks } = useSetup.getState();
  const id =
    topics.find((each) => each.id === open)?.id ??
    freeName('', topics.length + 1, new Set(topics.map((each) => each.id)));
  const topic: Topic = { id, text, query: useShown.getState().run.query };
  const problem = await edit({ type: 'putTopic', topic, marks });
  if (problem) tell(problem);
  else openTopic(id);
  return !problem;
}
