import { tag } from './markup.ts';
import type { Sheet } from './sheet.ts';
import { traceBox, traceRange, traceTurned } from './trace-box.ts';
import { traceClip, traceLabel, traceShape } from './trace-svg.ts';
import { traceField, traceText } from './trace-text.ts';
import './trace.css';

/** What is there to be pressed or to be heard, and means nothing in a picture. */
const LEFT_OUT = `[data-unpictured], .panel-head, .visually-hidden, button.link, .button[aria-label],
  .button > .lucide, details, [type='radio'], [type='checkbox'], clipPath, defs, title, desc`;

/** The box at whose edge an ellipsis cuts the text, less the room for the ellipsis. */
function limitOf(element: Element, style: CSSStyleDeclaration) {
  const isCut = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 2;
  if (style.textOverflow !== 'ellipsis' || !isCut) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  const room = parseFloat(style.fontSize);
  return new DOMRect(x, y + room, width - room, height - room);
}

function traceElement(sheet: Sheet, element: Element, outerLimit?: DOMRect): string {
  const style = getComputedStyle(element);
  const isUnseen = style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0';
  if (isUnseen || element.matches(LEFT_OUT)) return '';
  const limit = limitOf(element, style) ?? outerLimit;
  const children = () =>
    [...element.childNodes]
      .map((node) => {
        if (node instanceof Text) return traceText(sheet, node, style, limit);
        return node instanceof Element ? traceElement(sheet, node, limit) : '';
      })
      .join('');

  let markup;
  if (element instanceof SVGGeometryElement) markup = traceShape(sheet, element, style);
  else if (element instanceof SVGTextElement) markup = traceLabel(sheet, element, style);
  else if (element instanceof SVGGElement) markup = children();
  else if (element instanceof HTMLInputElement && element.type === 'range')
    markup = traceRange(sheet, element, style);
  else if (element instanceof HTMLElement && style.rotate !== 'none' && !element.hasChildNodes())
    markup = traceTurned(sheet, element, style);
  else {
    const box = element.getBoundingClientRect();
    if (element instanceof SVGSVGElement) sheet.cover(box);
    const isField = element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
    markup = traceBox(sheet, box, style) + (isField ? traceField(sheet, element, style) : children());
  }
  const clip = element instanceof SVGGraphicsElement ? traceClip(sheet, element) : undefined;
  const opacity = style.opacity !== '1' && style.opacity;
  return markup && (clip || opacity) ? tag('g', { 'clip-path': clip, opacity }, markup) : markup;
}

/** Puts a real element in the place of each ::before and ::after, which cannot be measured. Returns the undoing. */
function standIns(root: Element) {
  const made = [root, ...root.querySelectorAll('*')].flatMap((owner) =>
    (owner instanceof HTMLElement ? (['before', 'after'] as const) : []).flatMap((side) => {
      const style = getComputedStyle(owner, `::${side}`);
      const text = /^"(.*?)"/.exec(style.content)?.[1];
      if (text === undefined) return [];
      const standIn = Object.assign(document.createElement('span'), { textContent: text });
      for (const name of style) standIn.style.setProperty(name, style.getPropertyValue(name));
      standIn.style.content = 'normal';
      return { owner, side, standIn };
    }),
  );
  for (const { owner, side, standIn } of made) {
    owner.toggleAttribute('data-tracing', true);
    owner[side === 'before' ? 'prepend' : 'append'](standIn);
  }
  return () => {
    for (const { owner, standIn } of made) {
      standIn.remove();
      owner.removeAttribute('data-tracing');
    }
  };
}

/** Redraws what an element shows as plain SVG shapes, from the browser's own layout and computed styles. */
export function trace(sheet: Sheet, root: Element) {
  const undo = standIns(root);
  try {
    const elements = root.matches('.panel') ? [...root.children] : [root];
    const markup = elements.map((element) => traceElement(sheet, element)).join('');
    return { markup, box: sheet.takeBounds() };
  } finally {
    undo();
  }
}
