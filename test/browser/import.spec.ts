import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { decodeLink } from '../../src/formats/link/decodeLink';
import { documentText, expect, expectAccessible, linkTo, openScenario, queue, shareLink, test } from './support/app';

const EXPORT = 'test/formats/fixtures/export.json';
const exportText = readFileSync(EXPORT, 'utf8');
const WORK = { queues: [{ name: 'mine' }] };

test.beforeEach(async ({ page }) => {
  await openScenario(page, WORK);
  await page.getByRole('button', { name: 'Import' }).click();
});

async function paste(page: Page, text: string) {
  await page.getByRole('textbox', { name: /^Or paste/ }).fill(text);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
}

test('a picked export opens one vhost, and its secrets reach neither the document, storage nor a link', async ({
  page,
}) => {
  await expectAccessible(page);
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a file' }).click(),
  ]);
  await picker.setFiles(EXPORT);
  await expect(page.getByRole('dialog', { name: 'Choose a vhost' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^shop .*3 queues/ }).click();

  const summary = page.getByRole('dialog', { name: 'Definitions imported' });
  await expect(summary).toContainText('1 user');
  await expect(summary.getByRole('button', { name: /^See \d findings/ })).toBeVisible();
  await expectAccessible(page);
  await summary.getByRole('button', { name: 'Done' }).click();
  await expect(queue(page, 'payments', 0)).toBeVisible();

  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  for (const kept of [stored, await documentText(page), (await decodeLink(await shareLink(page))).text]) {
    expect(kept).toContain('order.payment.*');
    expect(kept).not.toContain('secret');
  }
});

test('sample traffic reaches every queue of a pasted export, and is one step to undo', async ({ page }) => {
  await paste(page, exportText);
  await page.getByRole('button', { name: /^shop/ }).click();
  await page.getByRole('button', { name: 'Add sample traffic' }).click();
  for (const name of ['payments', 'audit', 'parked']) {
    await expect(page.getByLabel(new RegExp(`^Queue ${name}, [1-9] ready`))).toBeVisible();
  }
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await documentText(page)).not.toContain('script');
});

test('a template is refused with its line, and the open work stays', async ({ page }) => {
  await paste(page, exportText.replace('"priority": 0', '"priority": ${priority}'));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/Line 13.*template/);
  await page.keyboard.press('Escape');
  expect(JSON.parse(await documentText(page))).toEqual(WORK);
});

test('a link from format 1 opens at its moment', async ({ page }) => {
  await paste(page, readFileSync('test/formats/fixtures/format-1/shop.link', 'utf8'));
  await expect(queue(page, 'parked', 2)).toBeVisible();
});

test('a link is refused if it inflates past the limit or is cut short, and opens with text after it', async ({
  page,
}) => {
  const link = (text: string) => `https://example.com/${linkTo(text)}`;
  const alert = page.getByRole('dialog').getByRole('alert');
  await paste(page, link(' '.repeat(100_000_000)));
  await expect(alert).toContainText('32 million');
  await paste(page, link('{ "queues": [{ "name": "theirs" }] }').slice(0, -3));
  await expect(alert).toContainText('cut short');
  await paste(page, `${link('{ "queues": [{ "name": "theirs" }] }')}\nThanks`);
  await expect(queue(page, 'theirs', 0)).toBeVisible();
});
