import { tag } from './markup.ts';
import type { Sheet } from './sheet.ts';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const COLOUR = String.raw`[a-z]+\([^()]*\)`;
const STOP = new RegExp(String.raw`(${COLOUR})(?: ([\d.]+)(%|px))?`, 'g');
const RING = new RegExp(String.raw`^(${COLOUR}) 0px 0px 0px ([\d.]+)px( inset)?$`);

const lengthIn = (text: string, whole: number) =>
  text.endsWith('%') ? (parseFloat(text) * whole) / 100 : parseFloat(text);

/** A gradient from left to right, which is how bars and scales are drawn. */
function gradient(sheet: Sheet, box: DOMRect, style: CSSStyleDeclaration, radius: number) {
  if (!style.backgroundImage.startsWith('linear-gradient')) return '';
  const stops = [...style.backgroundImage.matchAll(STOP)].map(([, colour, at, unit], i, all) =>
    tag('stop', {
      offset: at === undefined ? i / (all.length - 1) : Number(at) / (unit === '%' ? 100 : box.width),
      ...sheet.paint('stop', colour!),
    }),
  );
  const [across = '', down = ''] = style.backgroundSize.split(/,? /);
  const [width, height] = [lengthIn(across, box.width), lengthIn(down, box.height)];
  const size = { width: isNaN(width) ? box.width : width, height: isNaN(height) ? box.height : height };
  const y = box.y + lengthIn(style.backgroundPositionY.split(',')[0]!, box.height - size.height);
  const outline = tag('rect', { x: box.x, y: box.y, width: box.width, height: box.height, rx: radius });
  return tag('rect', {
    x: box.x,
    y,
    ...size,
    fill: sheet.define('linearGradient', {}, stops.join('')),
    'clip-path': radius > 0 && sheet.define('clipPath', {}, outline),
  });
}

/** An element's background, borders and ring. */
export function traceBox(sheet: Sheet, box: DOMRect, style: CSSStyleDeclaration) {
  const radius = Math.min(lengthIn(style.borderTopLeftRadius, box.width), box.width / 2, box.height / 2);
  const outline = (inset: number) => ({
    x: box.x + inset,
    y: box.y + inset,
    width: Math.max(0, box.width - 2 * inset),
    height: Math.max(0, box.height - 2 * inset),
    rx: radius > 0 && Math.max(0, radius - inset),
  });
  const borders = SIDES.map((side) => {
    const read = (what: string) => style.getPropertyValue(`border-${side}-${what}`);
    const width = parseFloat(read('width'));
    const colour = width > 0 ? sheet.paint('stroke', read('color')) : undefined;
    const dash = { dashed: 3 * width, dotted: width }[read('style')];
    return colour && { ...colour, fill: 'none', 'stroke-width': width, 'stroke-dasharray': dash };
  });
  const fill = sheet.paint('fill', style.backgroundColor);
  const drawn = [fill ? tag('rect', { ...outline(0), ...fill }) : '', gradient(sheet, box, style, radius)];

  if (borders[0] && new Set(borders.map((each) => JSON.stringify(each))).size === 1)
    drawn.push(tag('rect', { ...outline(borders[0]['stroke-width'] / 2), ...borders[0] }));
  else {
    borders.forEach((border, i) => {
      if (!border) return;
      const at = box[SIDES[i]!] + (border['stroke-width'] / 2) * (i === 0 || i === 3 ? 1 : -1);
      const [x1, x2, y1, y2] = i % 2 === 0 ? [box.left, box.right, at, at] : [at, at, box.top, box.bottom];
      drawn.push(tag('line', { x1, x2, y1, y2, ...border }));
    });
  }

  const [, colour, spread, inset] = RING.exec(style.boxShadow) ?? [];
  if (colour) {
    const ring = { fill: 'none', ...sheet.paint('stroke', colour), 'stroke-width': spread };
    drawn.push(tag('rect', { ...outline(Number(spread) / (inset ? 2 : -2)), ...ring }));
  }
  const markup = drawn.join('');
  if (markup) sheet.cover(box);
  return markup;
}

/** A marker that is turned, as a square is into a diamond. */
export function traceTurned(sheet: Sheet, element: HTMLElement, style: CSSStyleDeclaration) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const { offsetWidth: across, offsetHeight: down } = element;
  const box = new DOMRect(middleX - across / 2, middleY - down / 2, across, down);
  const transform = `rotate(${parseFloat(style.rotate)} ${middleX} ${middleY})`;
  return tag('g', { transform }, traceBox(sheet, box, style));
}

/** A slider's parts are hidden from the page, so it is drawn as a line and a knob. */
export function traceRange(sheet: Sheet, input: HTMLInputElement, style: CSSStyleDeclaration) {
  const { x, y, width, height } = input.getBoundingClientRect();
  const [r, cy] = [0.45 * parseFloat(style.fontSize), y + height / 2];
  const share = (input.valueAsNumber - Number(input.min)) / (Number(input.max) - Number(input.min));
  const fill = sheet.paint('fill', style.accentColor);
  return (
    tag('rect', { x, y: cy - r / 4, width, height: r / 2, ...fill, 'fill-opacity': 0.4 }) +
    tag('circle', { cx: x + r + share * (width - 2 * r), cy, r, ...fill })
  );
}
