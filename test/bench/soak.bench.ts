import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { HALT_REASONS } from '../../src/simulation/limits';
import { openPanel, openScenario } from '../browser/support/app';
import { busyScenario } from '../browser/support/busyScenario';
import { withPage } from './harness/browser';
import { median } from './harness/measure';
import { atLeast, atMost, type Row, type SuiteOptions } from './harness/suite';

const SOAK_MS = 600_000;
const SAMPLES = 120;
const NAME = 'Ten minutes at 1000×';

/** What the system has given the page's process, its workers included. */
async function residentMb(page: Page): Promise<number> {
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await devtools.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizesKb = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
  return Math.max(...sizesKb.map(Number)) / 1000;
}

async function soak(page: Page): Promise<Row> {
  await openScenario(page, busyScenario, null);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('1000');
  await openPanel(page, 'Charts');
  const sizesMb: number[] = [];
  const trouble = page.locator('.run-trouble');
  while (sizesMb.length < SAMPLES && !(await trouble.isVisible())) {
    await page.waitForTimeout(SOAK_MS / SAMPLES);
    sizesMb.push(await residentMb(page));
  }
  const note = `peak ${Math.round(Math.max(...sizesMb))} MB, clock at ${await page.getByRole('timer').textContent()}`;
  if (await trouble.isVisible()) {
    const text = await trouble.innerText();
    const isStated = Object.values(HALT_REASONS).some((reason) => text.includes(reason));
    return atLeast(`${NAME}: the run halts at a stated limit`, Number(isStated), 1, `${note}: ${text}`);
  }
  const third = SAMPLES / 3;
  const growth = median(sizesMb.slice(2 * third)) / median(sizesMb.slice(third, 2 * third));
  return atMost(`${NAME}: memory in the last third, as a multiple of the middle third`, growth, 1.1, note);
}

export default async function suite(options: SuiteOptions): Promise<Row[]> {
  return options.soak ? [await withPage(soak)] : [];
}
