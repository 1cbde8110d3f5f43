import { linesOf } from './lines.ts';
import { extensionOf, stemOf } from './names.ts';
import type { Reading } from './reading.ts';
import type { Split } from './types.ts';

const HEADING = /^#{1,6} +(.+)\n*/;

function* paragraphsOf(text: string): Generator<[content: string, line: number]> {
  let paragraph = '';
  let [first, last] = [0, 0];
  for (const [content, line] of linesOf(text)) {
    if (!content.trim()) continue;
    if (paragraph && line === last + 1) paragraph += `\n${content}`;
    else {
      if (paragraph) yield [paragraph, first];
      [paragraph, first] = [content, line];
    }
    last = line;
  }
  yield [paragraph, first];
}

const SPLITTERS: Record<Split, (text: string) => Iterable<[content: string, line: number]>> = {
  paragraph: paragraphsOf,
  line: linesOf,
  whole: (text) => [[text, 1]],
};

/** A file that is `alone` is the whole collection, so it is split. Among others, it is one document. */
export function readPlainText(text: string, reading: Reading, alone: boolean) {
  const natural = /\n[^\S\n]*\n/.test(text.trim()) ? 'paragraph' : 'line';
  const split = reading.choices.split ?? (alone ? natural : 'whole');
  reading.applied.split = split;
  const id = split === 'whole' ? stemOf(reading.name) : '';
  const isMarkdown = ['md', 'markdown'].includes(extensionOf(reading.name));

  // A Markdown heading is the title of the text that follows it.
  let headings: string[] = [];
  const add = (body: string, line: number) => {
    const title = headings.join(': ');
    reading.addDocument({ id, ...(title && { title }), ...(body && { text: body }) }, line);
    headings = [];
  };
  let lastLine = 1;
  for (const [content, line] of SPLITTERS[split](text)) {
    const piece = content.trim();
    const heading = isMarkdown ? HEADING.exec(piece) : null;
    if (heading) headings.push(heading[1]!.trim());
    const body = piece.slice(heading?.[0].length);
    if (body) add(body, line);
    lastLine = line;
  }
  if (headings.length > 0) add('', lastLine);
}
