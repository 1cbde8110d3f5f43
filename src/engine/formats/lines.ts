/** Each line that is not empty, with its number: one at a time, so that a huge file is never held twice. */
export function* linesOf(text: string): Generator<[content: string, line: number]> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) yield [text.slice(start, end), line];
    start = end + 1;
  }
}

/** Gives the line of an offset. Offsets must not go backwards, which keeps the counting linear. */
export function lineCounter(text: string) {
  let line = 1;
  let next = text.indexOf('\n');
  return (offset: number) => {
    for (; next >= 0 && next < offset; line++) next = text.indexOf('\n', next + 1);
    return line;
  };
}

/** Enough of a file to recognise its format by. */
export const headOf = (text: string) => text.slice(0, 8192);

export const firstLines = (text: string) =>
  headOf(text)
    .split('\n', 50)
    .map((line) => line.trim())
    .filter(Boolean);

/** Joins wrapped lines and evens out white space. */
export const tidy = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

export const wordCount = (text: string) => text.match(/\S+/g)?.length ?? 0;

/** Short enough to quote in a message. */
export const excerpt = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** The share of the items that pass a test; 0 when there are none. */
export const shareOf = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length / (items.length || 1);
