import type { Page } from '@playwright/test';
import { decode, decodeFrames } from 'modern-gif';
import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, openScenario, queue, test } from './support/app';

const name = '<script>\u0007 주문';
const scenario = {
  queues: [{ name }],
  producers: [{ name: 'shop', queues: [name], every: '1s', start: '100ms' }],
  consumers: [
    { name: 'away', queues: [name] },
    { name: 'team', instances: 3 },
  ],
  script: [{ at: '0s', pause_consumer: 'away' }],
};

async function exportPicture(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return readFile(await download.path());
}

test.beforeEach(async ({ page }) => {
  await openScenario(page, scenario, 1500);
  await expect(queue(page, name, 2)).toBeVisible();
  await page.getByRole('button', { name: 'Export' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Pictures/ })
    .click();
});

test('the SVG is well formed, self-contained, and keeps names as text; the PNG is twice its size', async ({ page }) => {
  const svg = (await exportPicture(page, 'SVG')).toString();
  const read = await page.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    const texts = [...root.querySelectorAll('text')].map((element) => element.textContent);
    return {
      texts,
      faults: root.querySelectorAll('parsererror, script').length,
      width: Number(root.getAttribute('width')),
    };
  }, svg);
  expect(read.faults).toBe(0);
  expect(read.texts).toEqual(
    expect.arrayContaining(['<script>\uFFFD 주문', 'shop', '2 ready · 0 unacked', 'paused', '3 instances']),
  );
  expect(svg).not.toContain('var(--');
  expect((await exportPicture(page, 'PNG')).readUInt32BE(16)).toBe(Math.ceil(2 * read.width));
  await expectAccessible(page);
});

test('the GIF moves, lasts as long as asked, and leaves the run where it was', async ({ page }) => {
  await page.getByRole('combobox', { name: 'Length of the animation' }).selectOption('3');
  const gif = new Uint8Array(await exportPicture(page, 'Animated GIF'));
  expect(decode(gif).frames.reduce((sum, { delay }) => sum + delay, 0)).toBeCloseTo(3000, -2);
  expect(new Set(decodeFrames(gif).map(({ data }) => Buffer.from(data).toString('latin1'))).size).toBeGreaterThan(10);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('timer')).toHaveText('00:01.500');
});
