import { test as base, expect } from '@playwright/test';
import type { Browser, Page } from 'puppeteer-core';
import { linkTo } from '../browser/support/app';
import { BUSY_LINK, outcomeInNode, RECORD_OUTCOME } from '../browser/support/sameRun';
import { launchFirefox } from './launchFirefox';

const test = base.extend<{ tab: Page }, { firefox: Browser }>({
  firefox: [
    async ({ headless }, provide) => {
      const firefox = await launchFirefox(headless);
      await provide(firefox);
      await firefox.close();
    },
    { scope: 'worker' },
  ],
  tab: async ({ firefox }, provide) => {
    const context = await firefox.createBrowserContext();
    const tab = await context.newPage();
    const faults: unknown[] = [];
    tab.on('pageerror', (error) => faults.push(error));
    tab.setDefaultTimeout(60_000);
    await provide(tab);
    await context.close();
    expect(faults).toEqual([]);
  },
});

const button = (tab: Page, name: string) => tab.locator(`button::-p-text(${name})`).click();

const shows = (tab: Page, queue: string, ready: number) =>
  tab.waitForSelector(`[aria-label="Queue ${queue}, ${ready} ready, 0 unacked"]`);

test('a busy scenario gives the same results in Firefox as in Node', async ({ tab, baseURL }) => {
  await tab.evaluateOnNewDocument(RECORD_OUTCOME);
  await tab.goto(baseURL + BUSY_LINK);
  expect(await tab.evaluate('window.outcome')).toBe(outcomeInNode());
});

test('a link opens, and what is published and typed is shared and kept', async ({ tab, baseURL }) => {
  await tab.goto(baseURL + linkTo('{"queues": [{"name": "work"}]}', '&t=0'));
  await tab.locator('.publish-bar [type=submit]').click();
  await shows(tab, 'work', 1);

  await button(tab, 'Split');
  await tab.locator('.view-line ::-p-text("work")').click();
  await tab.keyboard.type('x');
  await tab.waitForSelector('[aria-label^="Queue "][aria-label*="x"]');
  await tab.keyboard.press('Backspace');
  await shows(tab, 'work', 1);

  await button(tab, 'Share');
  const box = await tab.waitForSelector('[role=dialog] input[value*="#v1="]');
  const link = await box!.evaluate(({ value }) => value);
  await tab.reload();
  await shows(tab, 'work', 1);
  await tab.evaluate(() => localStorage.clear());
  await tab.goto('about:blank');
  await tab.goto(link);
  await shows(tab, 'work', 1);
});

test('an export is imported and reviewed', async ({ tab, baseURL }) => {
  await tab.goto(baseURL + linkTo({}));
  await button(tab, 'Import');
  await (await tab.waitForSelector('input[type=file]'))!.uploadFile('test/formats/fixtures/export.json');
  await button(tab, 'shop');
  await button(tab, 'findings');
  await shows(tab, 'payments', 0);
  await tab.waitForSelector('.dock-panel ::-p-text(misspelt)');
});
