import { fontOf } from './fonts.ts';
import { escaped, rounded, tag, type Attributes } from './markup.ts';
import type { Sheet } from './sheet.ts';

const GEOMETRY = 'd points x y width height rx ry cx cy r x1 y1 x2 y2'.split(' ');
const CURVE_STEPS = 40;

function placeOf(element: SVGGraphicsElement) {
  const { a, b, c, d, e, f } = element.getScreenCTM()!;
  return `matrix(${[a, b, c, d, e, f].map((value) => rounded(value, 4)).join(' ')})`;
}

const geometryOf = (element: Element): Attributes =>
  Object.fromEntries(
    // Some programs drop a stroke of no length, which is how dots are drawn.
    GEOMETRY.map((name) => [name, element.getAttribute(name)?.replace(/h0(?![.\d])/g, 'h.01')]),
  );

function strokeOf(sheet: Sheet, style: CSSStyleDeclaration): Attributes | undefined {
  const colour = sheet.paint('stroke', style.stroke, Number(style.strokeOpacity));
  return (
    colour && {
      ...colour,
      'stroke-width': parseFloat(style.strokeWidth.replace('calc(', '')),
      'stroke-linecap': style.strokeLinecap,
      'stroke-linejoin': style.strokeLinejoin,
      'stroke-dasharray': style.strokeDasharray !== 'none' && style.strokeDasharray.replaceAll('px', ''),
    }
  );
}

const fillOf = (sheet: Sheet, style: CSSStyleDeclaration) =>
  sheet.paint('fill', style.fill, Number(style.fillOpacity));

/** A line in a stretched drawing, point by point, since few programs can keep its width from stretching too. */
function unstretched(element: SVGGeometryElement) {
  const [length, matrix] = [element.getTotalLength(), element.getScreenCTM()!];
  const points = Array.from({ length: CURVE_STEPS + 1 }, (_, step) =>
    element.getPointAtLength((length * step) / CURVE_STEPS).matrixTransform(matrix),
  );
  return points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
}

export function traceShape(sheet: Sheet, element: SVGGeometryElement, style: CSSStyleDeclaration) {
  const [fill, stroke] = [fillOf(sheet, style), strokeOf(sheet, style)];
  if ((!fill && !stroke) || element.getAttribute('d') === '') return '';
  const look = { fill: 'none', ...fill, ...stroke };
  return style.vectorEffect === 'non-scaling-stroke'
    ? tag('polyline', { points: unstretched(element), ...look })
    : tag(element.localName, { ...geometryOf(element), transform: placeOf(element), ...look });
}

/** The clip that an element refers to, as one of the sheet's. */
export function traceClip(sheet: Sheet, element: SVGGraphicsElement) {
  const id = /#(.+)\)/.exec(element.getAttribute('clip-path') ?? '')?.[1];
  const clip = id && document.getElementById(id);
  if (!clip) return undefined;
  const shapes = [...clip.children].map((shape) =>
    tag(shape.localName, {
      ...geometryOf(shape),
      transform: placeOf(element),
      'clip-rule': getComputedStyle(shape).clipRule,
    }),
  );
  return sheet.define('clipPath', {}, shapes.join(''));
}

/** A label on its alphabetic baseline, with its halo as a copy beneath: the two ways that every program reads. */
export function traceLabel(sheet: Sheet, element: SVGTextElement, style: CSSStyleDeclaration) {
  if (element.getNumberOfChars() === 0) return '';
  sheet.cover(element.getBoundingClientRect());
  const { x, width } = element.getBBox();
  const first = element.getExtentOfChar(0);
  const lead = getComputedStyle(element.firstChild instanceof Element ? element.firstChild : element);
  const place = {
    x: x + width * ({ middle: 0.5, end: 1 }[style.textAnchor] ?? 0),
    y: first.y + first.height * sheet.ascent(lead),
    transform: placeOf(element),
    'text-anchor': style.textAnchor,
    ...fontOf(style),
  };
  const spans = (parent: Element): string =>
    [...parent.childNodes]
      .map((node) => {
        if (!(node instanceof Element)) return escaped(node.textContent ?? '');
        if (node.localName !== 'tspan') return '';
        const own = getComputedStyle(node);
        const dx = node.getAttribute('dx') ?? undefined;
        return tag('tspan', { dx, ...fontOf(own), ...fillOf(sheet, own) }, spans(node));
      })
      .join('');
  const halo = strokeOf(sheet, style);
  return (
    (halo ? tag('text', { ...place, fill: 'none', ...halo }, escaped(element.textContent)) : '') +
    tag('text', { ...place, ...fillOf(sheet, style) }, spans(element))
  );
}
