import { notice, SoftboolError, type Notice } from '../engine/problems.ts';

/** A result or the reason for none. An Error would lose its code on the way out of the worker. */
export type Outcome<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Notice };

export const problemOf = (error: unknown) =>
  error instanceof SoftboolError ? error.toNotice() : notice('unexpected', { detail: String(error) });

export async function attempt<Value>(action: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await action() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
