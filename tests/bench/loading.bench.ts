import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test } from '../support/browser.ts';

for (const language of ['en', 'ru', 'ca']) {
  test(`what is fetched before the first ranking, in ${language}`, async ({ page, context, baseURL }) => {
    const pathOf = (request) => request.url().replace(baseURL, '').replace(/#.*/, '') || 'index.html';
    const contentOf = (path) => readFileSync(`dist/site/${path}`);
    const paths = new Set(['index.html']);
    // Charts and formulas load after the first paint. Holding them back shows that the ranking does not need them.
    await context.route(/assets\/(?!index-)/, (route) =>
      /recharts-wrapper|KaTeX_Main|katex-display/.test(String(contentOf(pathOf(route.request()))))
        ? undefined
        : route.fallback(),
    );
    context.on('requestfinished', (request) => paths.add(pathOf(request)));
    await page.goto(`#lang=${language}`);
    await page.locator('.ranking li').first().waitFor();
    await page.waitForTimeout(500);
    const sizes = [...paths].map((path) => [path, gzipSync(contentOf(path)).length / 1000]);
    for (const [path, size] of sizes) console.log(`  ${path}: ${size.toFixed(0)} kB`);
    const total = sizes.reduce((sum, [, size]) => sum + size, 0);
    console.log(`Before the first ranking, in ${language}: ${total.toFixed(0)} kB gzipped`);
  });
}
