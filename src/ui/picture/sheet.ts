import { rounded, tag, type Attributes } from './markup.ts';

/** What a picture gathers while it is traced. All places are the window's. */
export class Sheet {
  readonly definitions: string[] = [];
  #covered: DOMRect[] = [];
  readonly #colours = new Map<string, number[]>();
  readonly #ruler = document.createElement('canvas').getContext('2d')!;

  /** Returns a reference to the new clip or gradient. */
  define(name: string, attributes: Attributes, content: string) {
    const id = `d${this.definitions.length}`;
    this.definitions.push(tag(name, { id, ...attributes }, content));
    return `url(#${id})`;
  }

  cover(box: DOMRect) {
    this.#covered.push(box);
  }

  /** The box round all that was drawn since the last call. */
  takeBounds() {
    const boxes = this.#covered;
    this.#covered = [];
    if (boxes.length === 0) return new DOMRect();
    const edge = (side: 'left' | 'top' | 'right' | 'bottom', pick: (a: number, b: number) => number) =>
      boxes.reduce((most, box) => pick(most, box[side]), boxes[0]![side]);
    const [left, top] = [Math.floor(edge('left', Math.min)), Math.floor(edge('top', Math.min))];
    const [right, bottom] = [Math.ceil(edge('right', Math.max)), Math.ceil(edge('bottom', Math.max))];
    return new DOMRect(left, top, right - left, bottom - top);
  }

  /** Any CSS colour as red, green, blue and alpha from 0 to 1. The browser does the converting. */
  #channels(colour: string) {
    if (!this.#colours.has(colour)) {
      const probe = document.head.appendChild(document.createElement('meta'));
      probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
      const numbers = getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
      probe.remove();
      this.#colours.set(colour, numbers.map(Number));
    }
    return this.#colours.get(colour)!;
  }

  /** A colour as SVG 1.1 spells it; nothing if it cannot be seen. */
  paint(property: 'fill' | 'stroke' | 'stop', colour: string, opacity = 1): Attributes | undefined {
    if (colour === 'none') return undefined;
    const [red = 0, green = 0, blue = 0, alpha = 1] = this.#channels(colour);
    const bytes = [red, green, blue].map((share) => Math.round(255 * Math.min(1, Math.max(0, share))));
    const hex = `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    const seen = rounded(alpha * opacity);
    if (seen === 0 && property !== 'stop') return undefined;
    return {
      [property === 'stop' ? 'stop-color' : property]: hex,
      [`${property}-opacity`]: seen < 1 && seen,
    };
  }

  /** The share of a line's height that lies above its baseline. */
  ascent({ fontFamily }: CSSStyleDeclaration) {
    this.#ruler.font = `100px ${fontFamily}`;
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = this.#ruler.measureText('x');
    return above / (above + below);
  }
}
