import { createContext, use } from 'react';
import { gainText } from '../../figures/evaluation/gain-text.ts';
import type { Values } from '../../state/lessons/answers.ts';
import { PLACEHOLDER, type Step } from '../../state/lessons/format.ts';
import { fixed, percent, short } from '../../ui/format.ts';
import { VOCABULARY, type Notation } from '../../worker/questions/lessons/vocabulary.ts';

const NOTATIONS: Record<Exclude<Notation, 'text'>, (value: number) => string> = {
  number: (value) => short(value, 3).replace('-', '−'),
  // As the ranking shows it, unless that would only add zeros.
  score: (value) => (value === Number(value.toFixed(2)) ? short(value) : fixed(value)),
  share: percent,
  gain: gainText,
};

/** A step's values as they are written in its text. */
export const writtenValues = (step: Step, values: Values) =>
  new Map(
    Object.entries(step.values).map(([name, { get }]) => {
      const [{ notation }, value] = [VOCABULARY[get], values[name]];
      return [name, notation === 'text' ? String(value) : NOTATIONS[notation](Number(value))];
    }),
  );

export const WrittenValues = createContext(new Map<string, string>());

const MARKED = /(`[^`]+`|\*\*.+?\*\*)/;

/** One line of a lesson. Values go in after the marks are read, so a document's title is only ever text. */
export function Line({ text }: { text: string }) {
  const values = use(WrittenValues);
  const fill = (part: string) =>
    part.replace(PLACEHOLDER, (whole, name: string) => values.get(name.trim()) ?? whole);
  return text.split(MARKED).map((part, i) => {
    if (i % 2 === 0) return fill(part);
    return part.startsWith('`') ? (
      <code key={i}>{fill(part.slice(1, -1))}</code>
    ) : (
      <strong key={i}>{fill(part.slice(2, -2))}</strong>
    );
  });
}

/** Each line is a paragraph, or with a dash in front an item of a list. */
export function Prose({ text }: { text: string }) {
  const blocks = text.match(/(?:^- .*\n?)+|^.*\S.*$/gm) ?? [];
  return blocks.map((block, i) =>
    block.startsWith('- ') ? (
      <ul key={i} className="lesson-items">
        {block
          .trimEnd()
          .split('\n')
          .map((item, n) => (
            <li key={n}>
              <Line text={item.slice(2)} />
            </li>
          ))}
      </ul>
    ) : (
      <p key={i}>
        <Line text={block} />
      </p>
    ),
  );
}
