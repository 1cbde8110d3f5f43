import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { rows, test } from '../support/browser.ts';

test('what is fetched before the first ranking', async ({ page, context, baseURL }) => {
  const paths = new Set(['index.html']);
  // Charts and formulas load after the first paint. Holding them back shows that the ranking does not need them.
  await context.route(/assets\/\w*(Chart|Typeset|KaTeX)/, () => undefined);
  context.on('requestfinished', (request) => paths.add(request.url().replace(baseURL, '') || 'index.html'));
  await page.goto('');
  await rows(page).first().waitFor();
  await page.waitForTimeout(500);
  const sizes = [...paths].map((path) => [path, gzipSync(readFileSync(`dist/site/${path}`)).length / 1000]);
  for (const [path, size] of sizes) console.log(`  ${path}: ${size.toFixed(0)} kB`);
  console.log(
    `Before the first ranking: ${sizes.reduce((sum, [, size]) => sum + size, 0).toFixed(0)} kB gzipped`,
  );
});
