import stored from '../formats/fixtures/format-1/storage.json' with { type: 'json' };
import { documentText, expect, openPanel, queue, scenarioMenu, test } from './support/app';

test.beforeEach(async ({ page }) => {
  await page.addInitScript((storage) => {
    Object.assign(localStorage, storage.localStorage);
    Object.assign(sessionStorage, storage.sessionStorage);
  }, stored);
  await page.goto('./');
});

test('scenarios stored by format 1 open as they were left', async ({ page }) => {
  await expect(queue(page, '서울', 1)).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await documentText(page)).toBe(JSON.parse(stored.localStorage['warren:scenario:2k9x1']).text);
  await expect(await openPanel(page, 'Diff')).toContainText(/As imported.*added/s);

  await scenarioMenu(page, 'Your scenarios');
  await page.getByRole('button', { name: /^Half typed/ }).click();
  await expect(queue(page, 'draft', 0)).toBeVisible();
  expect(await documentText(page)).toBe(JSON.parse(stored.localStorage['warren:scenario:7fq3m']).text);
});

test('lessons stored by format 1 carry on where they were left', async ({ page }) => {
  await page.getByRole('button', { name: 'Lessons' }).click();
  await expect(page.getByRole('link', { name: /Fanout exchanges.*Finished/ })).toBeVisible();
  await page.getByRole('link', { name: /Direct exchanges.*step 4/ }).click();
  await expect(queue(page, 'my-attempt', 0)).toBeVisible();
  await page.getByRole('button', { name: /^Step 1: .*\(done\)$/ }).click();
  await expect(page.getByRole('checkbox', { name: /^archive/ })).toBeChecked();
});
