import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, openScenario, test } from './support/app';

const NAME = '<b>"$pay"</b>';
const SHOP = {
  title: 'Shop',
  queues: [{ name: NAME }],
  policies: [{ name: 'cap', pattern: '.', definition: { 'max-length': 5 } }],
};

async function openExport(page: Page) {
  await openScenario(page, SHOP);
  await page.getByRole('button', { name: 'Export' }).click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  const press = (name: string) => dialog.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  const download = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), press('Download')]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
  };
  return { dialog, press, download, preview: dialog.getByRole('region', { name: 'Preview' }) };
}

test('definitions are previewed, and downloaded for the vhost that is given', async ({ page }) => {
  const { dialog, preview, download } = await openExport(page);
  await dialog.getByRole('textbox', { name: 'Vhost' }).fill('shop');
  await expect(preview).toContainText('"vhost": "shop"');
  const { name, text } = await download();
  expect(name).toBe('definitions.json');
  expect(JSON.parse(text)).toMatchObject({ queues: [{ name: NAME, vhost: 'shop' }], policies: [{ name: 'cap' }] });
});

test('client code says what it leaves out, and can be copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { dialog, press, preview } = await openExport(page);
  await press('pika');
  await expect(preview).toContainText(`queue_declare(queue=${JSON.stringify(NAME)}`);
  await expect(dialog.getByText(/^The policy "cap" cannot be set over AMQP/)).toBeVisible();
  await press('Copy');
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await preview.textContent());
  await expectAccessible(page);
});

test('the scenario file and pictures are offered too', async ({ page }) => {
  const { dialog, press, download } = await openExport(page);
  await press('Scenario file');
  expect(JSON.parse((await download()).text)).toEqual(SHOP);
  await press('Pictures');
  await expect(dialog.getByRole('img', { name: 'Preview of the picture' })).toBeVisible();
});
