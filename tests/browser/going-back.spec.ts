import { expect } from '@playwright/test';
import { queryBox, rows, test } from '../support/browser.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function choose(page, name) {
  await page.getByRole('button', { name: /^Collection/ }).click();
  await page.getByRole('menuitem', { name }).click();
}

test('cancelling a load that Back began leaves that entry as it was', async ({ page, context }) => {
  await page.goto('#q=owl&relevant=4');
  await rows(page).first().waitFor();
  await choose(page, /^Four corners/);
  await expect(page).toHaveURL(/collection=corners/);

  // The next worker never starts, so the load lasts.
  await context.route(/assets\/main-/, () => undefined);
  await page.goBack();
  await button(page, 'Cancel').click();
  await expect(page).toHaveURL(/collection=corners/);
  await context.unroute(/assets\/main-/);
  await page.goBack();
  await expect(page).toHaveURL(/q=owl&relevant=4/);
  await expect(queryBox(page)).toHaveText('owl');
});

test('Back saves what is being typed, and closes the editor', async ({ page }) => {
  await page.goto('#q=zebra');
  await choose(page, /^Edit this collection/);
  const title = page.getByRole('textbox', { name: 'Title' });
  await title.fill('One');
  await expect(page).toHaveURL(/collection=my-/);
  await title.fill('One zebra');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: /^Collection: Birds and their habitats$/ }).waitFor();
  await choose(page, /\(copy\)|copy/i);
  await expect(page).toHaveURL(/collection=my-/);
  await queryBox(page).fill('zebra');
  await expect(rows(page).first()).toContainText('One zebra');
});

test('a cell that is typed but not entered holds up a reload', async ({ page }) => {
  await page.goto('#collection=corners');
  await page.getByRole('gridcell').nth(1).click();
  await page.keyboard.type('0.44');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
});

test('a link to this page is followed when it is pasted', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('');
  await rows(page).first().waitFor();
  await page.evaluate((link) => navigator.clipboard.writeText(link), `${baseURL}#q=heron`);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(queryBox(page)).toHaveText('heron');
});

test('a pasted collection that only mentions such a link is imported', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('');
  await rows(page).first().waitFor();
  const collection = JSON.stringify([{ id: 'a', text: 'heron', source: `${baseURL}#q=heron` }]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), collection);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(button(page, 'Open collection')).toBeVisible();
});
