import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { queryBox, test } from '../support/browser.ts';
import { flat } from '../support/strings.ts';

const SECTIONS = ['text', 'dictionary', 'matrix', 'merging', 'sets', 'forms', 'concepts'];
const VIEWS = [
  'view=explore',
  'view=compare',
  ...SECTIONS.map((section) => `view=index&section=${section}`),
  'view=evaluate',
  'view=learn',
  'view=learn&tab=exercises',
];
const SAME_EVERYWHERE = 'Softbool AND OR NOT CACM INSPEC';

const read = (path) => JSON.parse(readFileSync(`src/content/${path}`, 'utf8'));
const stringsOf = (lang) =>
  Object.assign(
    {},
    ...readdirSync(`src/content/locales/${lang}`)
      .filter((file) => file.endsWith('.json'))
      .map((file) => flat(read(`locales/${lang}/${file}`), file.replace(/json$/, ''))),
  );
const wordsOf = (...texts) =>
  new Set(
    texts
      .join(' ')
      .replace(/{{.*?}}/g, ' ')
      .match(/\p{L}{3,}/gu),
  );

/** All that is shown or spoken, once nothing is being worked out. */
async function textOf(page) {
  await page.locator('.panel').first().waitFor();
  await expect(page.locator('[aria-busy=true], [role=progressbar]')).toHaveCount(0, { timeout: 60_000 });
  const snapshot = () =>
    page.evaluate(() => {
      const names = ['aria-label', 'aria-valuetext', 'title', 'placeholder'];
      return [
        ...document.querySelectorAll(
          'title, body *:not(noscript, script, .katex-mathml *, #recharts_measurement_span)',
        ),
      ]
        .flatMap((element) => [
          ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue),
          ...names.map((name) => element.getAttribute(name)),
        ])
        .filter(Boolean)
        .join('\n');
    });
  await page.waitForLoadState('networkidle');
  let [before, text] = ['', await snapshot()];
  while (text !== before) {
    // Longer than the rest that text for screen readers waits for.
    await page.waitForTimeout(1200);
    [before, text] = [text, await snapshot()];
  }
  return text;
}

async function choose(page, name) {
  await page.getByRole('button', { name: /: (EN|RU|CA)$/ }).click();
  await page.getByRole('menuitem', { name }).click();
  await expect(page.getByRole('menu')).toHaveCount(0);
}

for (const [lang, sample] of [
  ['ru', 'networks-ru'],
  ['ca', 'mediterrani-ca'],
]) {
  test(`no view in ${lang} has a raw key, English, or a width beyond a phone’s`, async ({ page }) => {
    const english = stringsOf('en');
    const englishWords = wordsOf(...Object.values(english));
    const rawKey = new RegExp(
      `{{|^(${[...new Set(Object.keys(english).map((key) => key.split('.')[0]))].join('|')}|problems)\\.\\w`,
      'm',
    );
    await page.setViewportSize({ width: 390, height: 844 });
    for (const view of VIEWS) {
      // Only the English sample has topics. Elsewhere the documents are in the interface's language.
      const isJudged = view === 'view=evaluate';
      const content = isJudged ? read('samples/birds.json').topics : read(`samples/${sample}.json`).documents;
      const own = wordsOf(
        SAME_EVERYWHERE,
        ...Object.values(stringsOf(lang)),
        ...content.flatMap(Object.values),
      );
      await page.goto('about:blank');
      await page.goto(`#lang=${lang}&${view}${isJudged ? '' : `&collection=${sample}`}`);
      const text = await textOf(page);
      // A stem is the start of a word of the documents.
      const isOwn = (word) => [...own].some((each) => each.toLowerCase().startsWith(word.toLowerCase()));
      const looksEnglish = (word) => (lang === 'ru' ? /^[a-z]+$/i.test(word) : englishWords.has(word));
      expect.soft(text, view).not.toMatch(rawKey);
      expect
        .soft(
          [...wordsOf(text)].filter((word) => looksEnglish(word) && !isOwn(word)),
          view,
        )
        .toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), view)
        .toBeLessThanOrEqual(390);
    }
  });
}

test('English fetches no translation and no Cyrillic font, and Russian neither fetches nor shows English', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(/(?<=assets\/)(?:en|ru|ca)(?=-)|serif-4-cyrillic/.exec(request.url()) ?? [])),
  );
  await page.goto('');
  await textOf(page);
  expect(fetched.splice(0)).toEqual(['en']);

  await page.goto('about:blank');
  await page.addInitScript(() =>
    new MutationObserver(
      () => (window.firstView ??= document.querySelector('nav button')?.textContent),
    ).observe(document, { childList: true, subtree: true }),
  );
  await page.goto('#lang=ru');
  await textOf(page);
  expect(await page.evaluate(() => window.firstView)).toBe('Поиск');
  expect(fetched).toEqual(['ru', 'serif-4-cyrillic']);
  for (const part of ['.editor', '.model-sliders', '.figures figure', '.hit'])
    await expect(page.locator(part).first()).toBeInViewport({ ratio: 0.99 });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a view that changes language reads as one that was opened in it', async ({ page }) => {
  for (const view of ['model=waller-kraft&topic=1', 'view=compare', 'view=evaluate']) {
    await page.goto('about:blank');
    await page.goto(`#lang=ru&${view}`);
    const opened = await textOf(page);
    await page.goto('about:blank');
    await page.goto(`#lang=en&${view}`);
    await textOf(page);
    await page.goto(`#lang=ru&${view}`);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    expect.soft(await textOf(page), view).toBe(opened);
  }
});

test('the query box keeps its steps to undo, and documents keep their language', async ({ page }) => {
  await page.goto('#q=owl');
  await queryBox(page).press('End');
  await page.keyboard.type('s');
  await choose(page, 'Русский');
  const box = page.getByRole('textbox', { name: 'Запрос', exact: true });
  await expect(box).toHaveText('owls');
  await box.press('ControlOrMeta+z');
  await expect(box).toHaveText('owl');
  await expect(page.locator('.hit-snippet').first()).toHaveAttribute('lang', 'en');
});

test('the menu, Back and the address change the language, and the query stays', async ({ page }) => {
  await page.goto('#q=owl+OR+fish&p=1.5');
  await choose(page, 'Русский');
  await expect(page.getByRole('textbox', { name: 'Запрос', exact: true })).toHaveText('owl OR fish');
  await expect(page.getByRole('textbox', { name: 'Значение: p' })).toHaveValue('1,5');
  await expect(page).toHaveTitle(/булев/);
  await expect(page).toHaveURL(/lang=ru.*p=1\.5/);
  await page.goBack();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.goto('#lang=ca&q=owl+OR+fish&p=1.5');
  await expect(page.getByRole('textbox', { name: 'Consulta', exact: true })).toHaveText('owl OR fish');

  await page.goto('about:blank');
  await page.goto('');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('a translation that cannot be fetched leaves a working page, which says so', async ({ page }) => {
    await page.route(/assets\/ru-/, (route) => route.abort());
    await page.goto('#lang=ru');
    await expect(page.getByText('The translation (Русский) could not be loaded')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Ranking' })).toContainText('A forest hawk');
    await choose(page, 'Català');
    await expect(page.getByRole('list', { name: 'Rànquing' })).toBeVisible();
    await expect(page.locator('.toast')).toHaveCount(0);
  });

  test('with no language at all, the page says so and shows no keys', async ({ page }) => {
    await page.route(/assets\/(en|ru)-/, (route) => route.abort());
    await page.goto('#lang=ru');
    await expect(page.getByRole('alert')).toContainText('Не удалось загрузить Softbool');
    await expect(page.locator('#root')).toBeEmpty();
  });
});
