export type Attributes = Record<string, string | number | false | undefined>;

/** Characters that XML has no way to hold. */
const NOT_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

export const escaped = (text: string) =>
  text.replace(NOT_XML, '').replace(/[&<>"]/g, (sign) => `&${ENTITIES[sign]};`);

export const rounded = (value: number, digits = 2) => Number(value.toFixed(digits));

/** An element as text. `content` is markup already. */
export function tag(name: string, attributes: Attributes, content = '') {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined || value === false
      ? ''
      : ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}
