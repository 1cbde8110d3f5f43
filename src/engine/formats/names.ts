export const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);

const EXTENSION = /(?<=.)\.([a-z][a-z\d]{0,7})(?: \(\d+\))?$/i;

export const extensionOf = (path: string) => EXTENSION.exec(baseName(path))?.[1]?.toLowerCase() ?? '';

export const stemOf = (path: string) => baseName(path).replace(EXTENSION, '');

/** Requests and documents can look alike, as in SMART and BEIR, where only the name tells them apart. */
export const namesTopics = (path: string) =>
  /(?<![a-z])(queries|query|qry|topics|requests)(?![a-z])|\.que$/i.test(baseName(path));

/** Hands out names that differ: a repeated one becomes "name (2)", avoiding those that are `reserved`. */
export function uniqueNamer(reserved: { has(name: string): boolean }) {
  const copies = new Map<string, number>();
  return (name: string) => {
    let copy = (copies.get(name) ?? 0) + 1;
    while (copy > 1 && reserved.has(`${name} (${copy})`)) copy++;
    copies.set(name, copy);
    return copy === 1 ? name : `${name} (${copy})`;
  };
}
