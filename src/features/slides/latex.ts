const NAMED: Record<string, string> = {
  '\\': 'textbackslash',
  '^': 'textasciicircum',
  '~': 'textasciitilde',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
  '"': 'textquotedblright',
};

/** What pdfLaTeX sets with no package for fonts. */
const SETTABLE = /^[ -~À-ÏÑ-Ýß-ïñ-ýÿ·…’]*$/;

const escapedText = (text: string) =>
  text.replace(/[\\^~<>|"{}$&#%_]/g, (sign) => (NAMED[sign] ? `\\${NAMED[sign]}{}` : `\\${sign}`));

/** Without what only the page's typesetter needs: the terms' colours, and the padding before a sign. */
const plainMath = (source: string) =>
  source.replace(/^\\displaystyle (\{\})?/, '').replace(/\\htmlClass\{[^}]*\}/g, '');

/** A worked formula for amsmath, a side to a line. A label in another script becomes a comment, so it compiles anywhere. */
export function latexOf(label: string, sides: string[]) {
  const line = label.replace(/[\s\p{Cc}]+/gu, ' ');
  const isSettable = SETTABLE.test(line);
  const rows = [...(isSettable ? [`\\text{${escapedText(line)}}`] : []), ...sides.map(plainMath)];
  const body = rows.map((row) => `  &${row}`).join(' \\\\\n');
  return `${isSettable ? '' : `% ${line}\n`}\\begin{align*}\n${body}\n\\end{align*}\n`;
}
