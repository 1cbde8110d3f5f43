import type { ParseKeys } from 'i18next';
import { create } from 'zustand';
import type { Notice, Values } from '../engine/problems.ts';

/** Something to tell the user: a notice from the engine, or one of the page's own strings. */
export type Message =
  Notice | { key: ParseKeys; values?: Values; /** Mere news, which goes by itself. */ passing?: true };

/** Thrown to stop with a message. */
export class Failure extends Error {
  readonly reason: Message;

  constructor(reason: Message) {
    super('code' in reason ? reason.message : reason.key);
    this.reason = reason;
  }
}

export const useMessages = create<{ messages: Message[] }>(() => ({ messages: [] }));

const topicOf = (message: Message) => ('code' in message ? message.code : message.key);

export const dismiss = (message: Message) =>
  useMessages.setState(({ messages }) => ({
    messages: messages.filter((each) => topicOf(each) !== topicOf(message)),
  }));

/** Shows a message, in the place of any earlier one of its kind. */
export function tell(message: Message) {
  dismiss(message);
  useMessages.setState(({ messages }) => ({ messages: [...messages, message] }));
}
