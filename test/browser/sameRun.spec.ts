import { expect, test } from './support/app';
import { BUSY_LINK, outcomeInNode, RECORD_OUTCOME } from './support/sameRun';

test('a busy scenario gives the same results in Chromium as in Node', async ({ page }) => {
  const expected = outcomeInNode();
  const [timeMs, totals] = JSON.parse(expected);
  expect(timeMs).toBe(600_000);
  expect(Math.min(totals.published, totals.deadLettered, totals.lost)).toBeGreaterThan(1000);
  await page.addInitScript(RECORD_OUTCOME);
  await page.goto(BUSY_LINK);
  expect(await page.evaluate('window.outcome')).toBe(expected);
});
