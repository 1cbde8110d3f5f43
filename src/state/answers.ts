import { use, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Notice } from '../engine/problems.ts';
import type { Engine } from '../worker/engine.ts';
import { problemOf } from '../worker/outcome.ts';
import type { AnswerTo, Question, RequestOf } from '../worker/questions/index.ts';
import { useCollection } from './collections/open.ts';
import { useTwin } from './collections/twin.ts';
import { useHover } from './hover.ts';
import { useShown } from './query.ts';
import { useSetup, type Setup } from './setup.ts';
import { PAUSE_MS, Sight } from './sight.ts';

/** An answer with the request that it answers, so that a panel never mixes two states. */
export interface Answer<Name extends Question> {
  request: RequestOf<Name>;
  value: AnswerTo<Name>;
}

type Context = Setup & ReturnType<typeof useShown.getState> & { hover: ReturnType<typeof useHover.getState> };

interface Channel {
  name: Question;
  request: (context: Context) => unknown;
  deliver: (result: { request: unknown; value?: unknown; problem?: Notice | undefined }) => void;
  isSeen: () => boolean;
  asked?: { key: string; of: unknown };
}

const channels = new Set<Channel>();
let busy = false;
let pausing: ReturnType<typeof setTimeout> | undefined;

/** A request that throws fails its own panel, and must not stop the others from being asked. */
function requestOf(channel: Channel, context: Context) {
  try {
    return channel.request(context);
  } catch (error) {
    return void channel.deliver({ request: undefined, problem: problemOf(error) });
  }
}

/** A longer request has a long query, which could hold up the page on any collection. */
const LONGEST_FOR_TWIN = 3000;

function outcomesOf(due: { channel: Channel; request: unknown; key: string }[], engine: Engine) {
  const questions = due.map(({ channel, request }): [Question, unknown] => [channel.name, request]);
  const twin = due.every(({ key }) => key.length <= LONGEST_FOR_TWIN) ? useTwin.getState().ask : undefined;
  return twin?.(questions) ?? engine.call((service) => service.ask(questions));
}

/**
 * Sends every changed request in one message, and then whatever changed meanwhile. So the latest request
 * wins on each channel, no panel cancels another, and all panels move in the same frame.
 */
async function flush() {
  for (;;) {
    const { open } = useCollection.getState();
    const context = { ...useSetup.getState(), ...useShown.getState(), hover: useHover.getState() };
    const due = [...channels].flatMap((channel) => {
      if (pausing && channel.asked?.of === open?.summary && !channel.isSeen()) return [];
      const request = open && requestOf(channel, context);
      const key = JSON.stringify(request);
      if (!request || (channel.asked?.key === key && channel.asked.of === open.summary)) return [];
      channel.asked = { key, of: open.summary };
      return [{ channel, request, key }];
    });
    if (!open || due.length === 0) break;
    const outcomes = await outcomesOf(due, open.engine);
    // A worker that has ended is replaced, and then everything is asked again.
    if (!Array.isArray(outcomes)) continue;
    flushSync(() => due.forEach(({ channel, request }, i) => channel.deliver({ request, ...outcomes[i] })));
  }
  busy = false;
}

function schedule() {
  if (busy) return;
  busy = true;
  queueMicrotask(() => void flush());
}

function onChange() {
  clearTimeout(pausing);
  pausing = setTimeout(() => {
    pausing = undefined;
    schedule();
  }, PAUSE_MS);
  schedule();
}

for (const store of [useSetup, useShown, useCollection, useHover]) store.subscribe(onChange);

/**
 * Keeps asking the worker one question. `request` runs outside React whenever the state changes, so a
 * panel renders once for each answer and not for each slider step as well. A fault goes to the panel's boundary.
 */
export function useAnswer<Name extends Question>(
  name: Name,
  request: (context: Context) => RequestOf<Name> | undefined,
) {
  const [result, deliver] = useState<Parameters<Channel['deliver']>[0]>();
  const sight = use(Sight);
  const { current: channel } = useRef<Channel>({ name, request, deliver, isSeen: sight.getState });
  useEffect(() => {
    channel.request = request;
    schedule();
  });
  useEffect(() => {
    channels.add(channel);
    return () => void channels.delete(channel);
  }, [channel]);
  useEffect(() => sight.subscribe(schedule), [sight]);
  if (result?.problem) throw new Error(result.problem.message);
  return result as Answer<Name> | undefined;
}

/** Asks once; nothing if there is no answer. */
export async function ask<Name extends Question>(name: Name, request: RequestOf<Name>) {
  const outcomes = await useCollection
    .getState()
    .open?.engine.call((service) => service.ask([[name, request]]));
  return Array.isArray(outcomes) ? (outcomes[0]!.value as AnswerTo<Name>) : undefined;
}
