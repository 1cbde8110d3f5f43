import { fontOf } from './fonts.ts';
import { escaped, rounded, tag } from './markup.ts';
import type { Sheet } from './sheet.ts';

interface Line {
  text: string;
  box: DOMRect;
  /** The box is not as wide as the text. */
  isLoose?: boolean;
}

/** Where the browser has broken a text, as far as `limit`: the edge at which an ellipsis cuts it. */
function linesOf(node: Text, limit: DOMRect | undefined, isVertical: boolean) {
  const range = document.createRange();
  const lines: (Line & { start: number })[] = [];
  for (const { 0: letter, index } of node.data.matchAll(/\S/gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const box = range.getBoundingClientRect();
    const last = lines.at(-1);
    if (box.width === 0 && box.height === 0) continue;
    if (limit && (isVertical ? box.top < limit.top : box.right > limit.right)) {
      if (last) Object.assign(last, { text: `${last.text}…`, isLoose: true });
      break;
    }
    if (last && (isVertical || box.top < last.box.top + box.height / 2)) {
      range.setStart(node, last.start);
      last.text = range.toString();
      last.box = range.getBoundingClientRect();
    } else lines.push({ text: letter, box, start: index });
  }
  return lines;
}

function written(sheet: Sheet, { text, box, isLoose }: Line, style: CSSStyleDeclaration) {
  sheet.cover(box);
  const ascent = sheet.ascent(style);
  const place = style.writingMode.startsWith('vertical')
    ? { transform: `translate(${rounded(box.x + box.width * ascent)} ${rounded(box.bottom)}) rotate(-90)` }
    : { x: box.x, y: box.y + box.height * ascent, textLength: !isLoose && box.width };
  const shown = (style.textTransform === 'uppercase' ? text.toUpperCase() : text).replace(/[ \t\n]+/g, ' ');
  return tag('text', { ...place, ...fontOf(style), ...sheet.paint('fill', style.color) }, escaped(shown));
}

export const traceText = (sheet: Sheet, node: Text, style: CSSStyleDeclaration, limit: DOMRect | undefined) =>
  linesOf(node, limit, style.writingMode.startsWith('vertical'))
    .map((line) => written(sheet, line, style))
    .join('');

/** What a field shows. */
export function traceField(
  sheet: Sheet,
  field: HTMLInputElement | HTMLSelectElement,
  style: CSSStyleDeclaration,
) {
  const text = field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.text ?? '') : field.value;
  const { x, y, width, height } = field.getBoundingClientRect();
  const [padding, size] = [parseFloat(style.paddingLeft), parseFloat(style.fontSize)];
  const room = Math.ceil((width - 2 * padding) / (0.55 * size));
  const box = new DOMRect(x + padding + 1, y + height / 2 - 0.6 * size, width - 2 * padding, 1.2 * size);
  return written(
    sheet,
    { text: text.length > room ? `${text.slice(0, room - 1)}…` : text, box, isLoose: true },
    style,
  );
}
