import { typedNumber } from '../engine/typed-number.ts';

/** Names and values, as in a link. */
export type Params = Record<string, string>;

export const parseParams = (fragment: string): Params =>
  // Chat programs and slides may add a space or a line break to a link's end.
  Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, '').replace(/\s+$/, '')));

/** Leaves letters and the query's signs as they are, so that a link can be read. */
export const formatParams = (params: Params) =>
  String(new URLSearchParams(params)).replace(/%(28|29|2C|2F|3A|5E)(?!$)/g, (escape) =>
    decodeURIComponent(escape),
  );

/** Reads one value of a link; nothing if it is not valid. */
export type Reader<Value> = (text: string) => Value | undefined;

export const choice =
  <Value extends string>(values: readonly Value[]): Reader<Value> =>
  (text) =>
    values.find((value) => value.toLowerCase() === text.toLowerCase());

export const flag: Reader<boolean> = (text) =>
  /^(true|1)$/i.test(text) ? true : /^(false|0)$/i.test(text) ? false : undefined;

export const numberIn =
  (range: { min: number; max: number }): Reader<number> =>
  (text) =>
    typedNumber(text, range);

export const textUpTo =
  (limit: number): Reader<string> =>
  (text) =>
    text.length <= limit ? text : undefined;

/** Takes values out of the parameters, and lists those that are bad or left over. */
export function taker(params: Params) {
  const rest = new Map(Object.entries(params));
  const bad: string[] = [];
  function take<Value>(name: string, read: Reader<Value>) {
    const text = rest.get(name);
    rest.delete(name);
    const value = text === undefined ? undefined : read(text);
    if (text !== undefined && value === undefined) bad.push(`${name}=${text}`);
    return value;
  }
  return { take, ignored: () => [...bad, ...[...rest].map(([name, text]) => `${name}=${text}`)] };
}

export type Take = ReturnType<typeof taker>['take'];

export const defined = <Shape extends object>(values: Shape) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as {
    [Key in keyof Shape]?: Exclude<Shape[Key], undefined>;
  };

/** Values as a link spells them. */
export const toParams = (values: object): Params =>
  Object.fromEntries(
    Object.entries(defined(values)).map(([name, value]) => [
      name,
      value === Infinity ? 'inf' : String(value),
    ]),
  );

export const changedNames = (a: Params, b: Params) =>
  Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);

export const withoutDefaults = (params: Params, defaults: Params): Params =>
  Object.fromEntries(Object.entries(params).filter(([name, text]) => text !== defaults[name]));
