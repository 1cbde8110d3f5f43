import { screen, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { frameOf } from '../../src/features/share/links.ts';
import { qrCode } from '../../src/features/share/qr.ts';
import { latexOf } from '../../src/features/slides/latex.ts';
import { pack } from '../../src/state/collections/packed.ts';
import { readSetup, writeSetup } from '../../src/state/link.ts';
import { parseParams } from '../../src/state/params.ts';
import { openApp } from '../support/app.tsx';

const SLOW = { timeout: 20_000 };
const region = (name) => screen.findByRole('region', { name }, SLOW);
const titles = () => screen.queryAllByRole('heading', { level: 2 }).map(({ textContent }) => textContent);

/** Presses one button of a panel's export control, and returns the file. */
async function saved(user, panel, row, format) {
  const files = [];
  vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => `blob:${files.push(file)}`);
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await user.click(within(await region(panel)).getByRole('button', { name: 'Save for slides' }));
  const buttons = await screen.findAllByRole('button', { name: format }, SLOW);
  await user.click(buttons.find((button) => button.parentElement.getAttribute('aria-label') === row));
  await expect.poll(() => files.length, SLOW).toBe(1);
  return Buffer.from(await files[0].arrayBuffer()).toString();
}

describe('a ranking as CSV', () => {
  test('holds every document, with its text kept from running as a formula', async () => {
    const documents = Array.from({ length: 200 }, (_, i) => ({ id: `d${i}`, text: 'fox' }));
    documents.push({ id: '=1+1', title: '@Сова, "серая"', text: 'owl' });
    const data = await pack(new Blob([JSON.stringify({ softbool: 1, documents })]));
    const user = await openApp(`q=owl&model=boolean&data=${data}`);
    const lines = (await saved(user, 'Ranking', 'Boolean', 'CSV')).split('\r\n');
    expect(lines.slice(0, 3)).toEqual([
      '\uFEFFrank,id,title,score,retrieved',
      `1,"'=1+1","'@Сова, ""серая""",1,1`,
      '2,d0,,0,0',
    ]);
    expect(lines).toHaveLength(202);
  });

  test('comes from any column of Compare, in full precision', async () => {
    const user = await openApp('view=compare&collection=corners&q=k1+AND+k2');
    const csv = await saved(user, 'Side by side', 'P-norm, p = 5', 'CSV');
    // d5 is (1, 0.2).
    expect(Number(/,d5,,([\d.]+)/.exec(csv)[1])).toBeCloseTo(1 - 0.8 / 2 ** (1 / 5), 11);
  });
});

describe('a formula as LaTeX', () => {
  test('is the one on show, without the page’s colours', async () => {
    const user = await openApp('collection=corners&q=k1+AND+k2&doc=d5&model=fuzzy');
    await expect.poll(() => document.querySelector('.katex'), SLOW).not.toBeNull();
    const latex = await saved(user, /^Why/, 'k1 AND k2', 'LaTeX');
    expect(latex).toContain(String.raw`\text{k1 AND k2}`);
    expect(latex).toContain(String.raw`=\mathbf{0.2}`);
    expect(latex).not.toMatch(/html|7770/);
  });

  test('has its label escaped, or in a comment of one line', () => {
    expect(latexOf(String.raw`a_b^2 & \x{%}`, ['1'])).toContain(
      String.raw`\text{a\_b\textasciicircum{}2 \& \textbackslash{}x\{\%\}}`,
    );
    expect(latexOf('сова\n\\x', ['1'])).toBe('% сова \\x\n\\begin{align*}\n  &1\n\\end{align*}\n');
  });
});

describe('an embed', () => {
  test.each([
    ['embed=contours,sliders', ['Contours']],
    ['view=compare&embed=agreement', ['How far the rankings agree']],
    ['view=evaluate&embed=recall', ['Precision and recall']],
    ['view=index&embed=matrix', ['Term-document matrix']],
  ])('at #%s renders nothing else', async (link, expected) => {
    await openApp(link);
    await expect.poll(titles, SLOW).toEqual(expected);
    for (const role of ['navigation', 'tablist']) expect(screen.queryByRole(role)).toBeNull();
    expect(screen.queryByRole('textbox', { name: 'Query' })).toBeNull();
    expect(screen.queryAllByRole('slider', { name: 'p' })).toHaveLength(link.includes('sliders') ? 1 : 0);
  });

  test('shows the view that a click leads to', async () => {
    const user = await openApp('view=compare&embed=columns');
    await user.click(within(await region('Side by side')).getAllByRole('button', { name: /Explore/ })[1]);
    await expect.poll(titles, SLOW).toContain('Contours');
  });

  test('keeps the names that it knows', () => {
    const read = (link) => readSetup(parseParams(link));
    const { setup } = read('embed=Ranking,nonsense,ranking,query&theme=dark');
    expect(writeSetup(setup)).toMatchObject({ embed: 'ranking,query', theme: 'dark' });
    expect(read('embed=nonsense').ignored).toEqual(['embed=nonsense']);
  });

  test('has a snippet that keeps its link and title as text', () => {
    const [src, title] = ['#q=a&copy=1', '"a" <b> & c'];
    const frame = new DOMParser().parseFromString(
      frameOf(src, title, [6, 4]).replaceAll('iframe', 'p'),
      'text/html',
    );
    expect(['src', 'title'].map((name) => frame.body.firstChild.getAttribute(name))).toEqual([src, title]);
  });
});

test('a QR code takes 2,953 bytes, and a longer link gets a message', async () => {
  expect(qrCode('a'.repeat(2953)).svg).toContain('viewBox="0 0 185 185"');
  const user = await openApp(`q=${'owl+'.repeat(800)}`);
  await user.click(screen.getByRole('button', { name: 'Share' }));
  await user.click(await screen.findByRole('radio', { name: 'QR code' }, SLOW));
  expect(screen.getByRole('alert').textContent).toMatch(/too long for a QR code.*2,953/);
});
