import { queryBox, slider, test, typeQuery } from '../support/browser.ts';
import { CISI_QUERY, openCisi, openCorpus } from '../support/large-collections.ts';
import { measureSteps, report } from '../support/measure.ts';

const STEPS = 30;
const PART = '.inside-part';

async function measure(page, name, query, { isLong = true } = {}) {
  await page.getByRole('button', { name: 'Index', exact: true }).click();
  await typeQuery(page, query);
  const steps = async (what, watched, times, action) =>
    report(`Index, ${name}: ${what}`, await measureSteps(page, watched, times, action));
  const press = (key) => () => page.keyboard.press(key);

  /** The time until the part's first answer is on screen. It includes what is prepared once, such as sorting. */
  async function open(tab, ready) {
    const ms = await page.getByRole('tab', { name: tab }).evaluate(async (element, selector) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    }, ready);
    console.log(`Index, ${name}: opening ${tab} ${ms.toFixed(0)} ms`);
    await page.waitForTimeout(500);
  }

  /** Each keystroke adds a letter to a last operand, so no answer comes from a cache. */
  async function keystrokes(what, watched) {
    await typeQuery(page, `${query} AND NOT x`);
    await page.waitForTimeout(500);
    await steps(`a keystroke in ${what}`, watched, 15, (step) =>
      page.keyboard.press('ylophoneplayers'[step]),
    );
    await typeQuery(page, query);
    await queryBox(page).blur();
  }

  /** Arrow keys scroll smoothly, so the key only starts the clock. */
  async function scrolling(what, table) {
    if (!isLong) return;
    const scroller = page.locator('.inside-scroller', { has: page.locator(table) });
    await scroller.evaluate((element) => {
      element.scrollTo(0, 0);
      const jump = () => element.scrollBy(element.scrollWidth / 40, element.scrollHeight / 40);
      element.ownerDocument.onkeydown = ({ key }) => void (key === 'F2' && jump());
    });
    await page.waitForTimeout(500);
    await steps(`a jump in the ${what}`, `${table} tbody`, STEPS, press('F2'));
  }

  await page.getByRole('button', { name: 'Next document' }).focus();
  await steps('the next document', '.text-bag', STEPS, press('Enter'));

  await open('Dictionary', '.postings tbody tr');
  await scrolling('dictionary', '.dictionary-terms');
  await scrolling('postings', '.postings');
  await page.getByRole('searchbox').focus();
  await steps('a search for a term', '.dictionary-terms tbody', STEPS, (step) =>
    page.keyboard.press(step % 2 ? 'Backspace' : 'abcdefghijlmnop'[step / 2]),
  );

  await open('Matrix', '.heat-map tbody td');
  await scrolling('matrix', '.heat-map');

  await open('Merging', '.tape li');
  await page.getByRole('button', { name: 'One step forward' }).focus();
  await steps('a step of the merge', '.merge-caption', STEPS, press('Enter'));
  await keystrokes('Merging', '.merge-list');

  await open('Sets', '.venn');
  await keystrokes('Sets', '.sets-key');

  await open('Normal forms', '.form-scores td');
  await slider(page, 'p').press('Home');
  await steps('a step of p', '.form-scores table', STEPS, press('ArrowRight'));
  await keystrokes('Normal forms', '.form-card');

  await open('Concepts', '.concept');
  await keystrokes('Concepts', PART);
}

test('birds', async ({ page }) => {
  await page.goto('');
  await measure(page, 'birds', '(owl OR hawk) AND forest', { isLong: false });
});

test('CISI', async ({ page }) => {
  await openCisi(page);
  await measure(page, 'CISI', CISI_QUERY);
});

test('the large corpus', async ({ page }) => {
  await openCorpus(page);
  await measure(page, '126,236 documents', 'the AND (water OR sea) AND (plant OR animal)');
});
