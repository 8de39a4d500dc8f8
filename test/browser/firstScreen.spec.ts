import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, test } from './support/app';

test('the first screen is an example that is already moving', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByLabel(/^Queue payments, \d+ ready, \d+ unacked$/)).toBeVisible();
  await expect(page.getByRole('button', { name: /^[3-9] published/ })).toBeVisible();
  await expectAccessible(page);
});

test('script and style before the first queue shows weigh at most 350 kB gzipped', async ({
  page,
  context,
  request,
}) => {
  const loaded = new Set<string>();
  let shown = false;
  context.on('request', (sent) => !shown && /\.(js|css)$/.test(sent.url()) && loaded.add(sent.url()));
  await page.goto('./', { waitUntil: 'commit' });
  await page.waitForFunction(() => document.querySelector('[aria-label^="Queue "]'));
  shown = true;
  let bytes = 0;
  for (const url of loaded) bytes += gzipSync(await (await request.get(url)).body()).length;
  expect([...loaded].join()).toContain('run.worker');
  expect(bytes).toBeLessThanOrEqual(350_000);
});
