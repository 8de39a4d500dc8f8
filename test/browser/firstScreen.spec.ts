import { expect, expectAccessible, test } from './support/app';
import { FIRST_LOAD_BUDGET_BYTES, firstLoad } from './support/firstLoad';

test('the first screen is an example that is already moving', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByLabel(/^Queue payments, \d+ ready, \d+ unacked$/)).toBeVisible();
  await expect(page.getByRole('button', { name: /^[3-9] published/ })).toBeVisible();
  await expectAccessible(page);
});

test('script and style before the first queue shows weigh at most 350 kB gzipped', async ({ page }) => {
  const { urls, bytes } = await firstLoad(page);
  expect(urls.join()).toContain('run.worker');
  expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_BUDGET_BYTES);
});
