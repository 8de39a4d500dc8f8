import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { deflateRawSync } from 'node:zlib';

/** Every browser test also fails on an uncaught error, a breach of the content security policy, or a request to another host. */
export const test = base.extend({
  context: async ({ context, baseURL }, provide) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().stack ?? String(error.error())));
    context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== new URL(baseURL!).hostname) faults.push(request.url());
    });
    await provide(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Made without Warren's own encoder, as any other program would make it. */
export function linkTo(scenario: object | string, suffix = '') {
  const text = typeof scenario === 'string' ? scenario : JSON.stringify(scenario, null, 2);
  return `./#v1=${deflateRawSync(text).toString('base64url')}${suffix}`;
}

/** Opens a scenario paused at a moment, or playing when `atMs` is null. */
export async function openScenario(page: Page, scenario: object | string, atMs: number | null = 0) {
  await page.goto(linkTo(scenario, atMs === null ? '' : `&t=${atMs}`));
  await expect(page.getByRole('textbox', { name: 'Routing key', exact: true }).first()).toBeVisible();
}

export function queue(page: Page, name: string, ready: number, unacked = 0) {
  return page.getByLabel(`Queue ${name}, ${ready} ready, ${unacked} unacked`, { exact: true });
}

export async function publish(page: Page, key?: string) {
  const bar = page.getByRole('form', { name: 'Publish a message' });
  if (key !== undefined) await bar.getByRole('textbox', { name: 'Routing key' }).fill(key);
  await bar.getByRole('button', { name: 'Publish', exact: true }).click();
}

export async function scenarioMenu(page: Page, item: string) {
  await page.getByRole('button', { name: /^Scenario menu/ }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function openPanel(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name }).click();
  return page.getByRole('region', { name, exact: true });
}

/** The open document's text, as "Save to file" writes it. */
export async function documentText(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), scenarioMenu(page, 'Save to file')]);
  return readFile(await download.path(), 'utf8');
}

export async function shareLink(page: Page) {
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
  }
}
