import type { Attributes } from './markup.ts';

/** Programs that ignore embedded fonts fall back to narrower ones, so that no label runs into the next. */
const SANS = "Inter, Arial, Helvetica, 'Liberation Sans', sans-serif";
const SERIF = "'Source Serif 4', 'Times New Roman', 'Liberation Serif', serif";

const CYRILLIC = /\p{Script=Cyrillic}/u;
const inter = { family: 'Inter', weight: '100 900' };
const serif = { family: 'Source Serif 4', weight: '600' };

// prettier-ignore
const FACES = [
  { ...inter, letters: /[\u0100-\u024F\u1E00-\u1E9F]/, load: () => import('@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline') },
  { ...inter, letters: /\p{Script=Greek}/u, load: () => import('@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline') },
  { ...inter, letters: CYRILLIC, load: () => import('@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline') },
  { ...inter, letters: /./, load: () => import('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline') },
  { ...serif, letters: CYRILLIC, load: () => import('@fontsource/source-serif-4/files/source-serif-4-cyrillic-600-normal.woff2?inline') },
  { ...serif, letters: /./, load: () => import('@fontsource/source-serif-4/files/source-serif-4-latin-600-normal.woff2?inline') },
];

/** Style rules that hold the fonts which the markup's letters need. */
export async function fontRules(markup: string) {
  const rules = FACES.filter(({ letters }) => letters.test(markup)).map(
    async ({ family, weight, load }) =>
      `@font-face{font-family:'${family}';font-weight:${weight};font-display:swap;src:url(${(await load()).default})}`,
  );
  return (await Promise.all(rules)).join('');
}

export const fontOf = (style: CSSStyleDeclaration): Attributes => ({
  'font-family': style.fontFamily.includes('Serif') ? SERIF : SANS,
  'font-size': parseFloat(style.fontSize),
  'font-weight': style.fontWeight,
  'font-style': style.fontStyle !== 'normal' && style.fontStyle,
  'letter-spacing': parseFloat(style.letterSpacing) || undefined,
  style: style.fontVariantNumeric !== 'normal' && `font-variant-numeric:${style.fontVariantNumeric}`,
});
