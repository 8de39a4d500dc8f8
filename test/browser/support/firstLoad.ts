import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';

export const FIRST_LOAD_BUDGET_BYTES = 350_000;

/** Opens the app, and weighs the script and style that it asks for before the first queue shows, gzipped. */
export async function firstLoad(page: Page): Promise<{ urls: string[]; bytes: number }> {
  const urls = new Set<string>();
  let shown = false;
  page.context().on('request', (sent) => !shown && /\.(js|css)$/.test(sent.url()) && urls.add(sent.url()));
  await page.goto('./', { waitUntil: 'commit' });
  await page.waitForFunction(() => document.querySelector('[aria-label^="Queue "]'));
  shown = true;
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  return { urls: [...urls], bytes };
}
