/** Nested strings under their full keys, as in "query.syntax.title". */
export const flat = (strings, prefix = '') =>
  Object.fromEntries(
    Object.entries(strings).flatMap(([key, value]) =>
      typeof value === 'string' ? [[prefix + key, value]] : Object.entries(flat(value, `${prefix}${key}.`)),
    ),
  );
