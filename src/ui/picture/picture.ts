import { fontRules } from './fonts.ts';
import { escaped, tag } from './markup.ts';
import { Sheet } from './sheet.ts';
import { trace } from './trace.ts';

const MARGIN = 16;
const GAP = 8;
const NARROWEST = 260;

interface Heading {
  title: string;
  caption: string;
}

function traceHeading(sheet: Sheet, { title, caption }: Heading, width: number) {
  const heading = Object.assign(document.createElement('div'), { className: 'picture-heading' });
  heading.style.width = `${width}px`;
  heading.append(
    Object.assign(document.createElement('h2'), { textContent: title }),
    Object.assign(document.createElement('p'), { textContent: caption }),
  );
  document.body.append(heading);
  const { markup, box } = trace(sheet, heading);
  heading.remove();
  return { markup, box: new DOMRect(0, box.y, width, box.height) };
}

/** Parts of the page, one under another and under a heading, as an SVG file that needs nothing else. */
export async function pictureOf(parts: Element[], heading: Heading) {
  const sheet = new Sheet();
  const traced = parts.map((part) => trace(sheet, part));
  const inner = Math.max(NARROWEST, ...traced.map(({ box }) => box.width));
  let top = MARGIN;
  const groups = [traceHeading(sheet, heading, inner), ...traced].map(({ markup, box }) => {
    const transform = `translate(${MARGIN + Math.round((inner - box.width) / 2) - box.x} ${top - box.y})`;
    top += box.height + GAP;
    return tag('g', { transform }, markup);
  });
  const size = { width: inner + 2 * MARGIN, height: top - GAP + MARGIN };
  const ground = getComputedStyle(parts[0]!.closest('.panel') ?? document.body).backgroundColor;
  const content = tag('rect', { ...size, ...sheet.paint('fill', ground) }) + groups.join('');
  const definitions = tag('style', {}, await fontRules(content)) + sheet.definitions.join('');
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      'xml:space': 'preserve',
      'text-rendering': 'geometricPrecision',
    },
    tag('title', {}, escaped(heading.title)) + tag('defs', {}, definitions) + content,
  );
}
