import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { expect, queue, test } from './support/app';

test('warren serve opens its file, with only what the package ships', async ({ page }, info) => {
  const { bin, files } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const path of [...files, 'package.json']) cpSync(path, info.outputPath(path), { recursive: true });
  const args = ['serve', 'test/formats/fixtures/export.json', '--vhost', 'shop', '--port', '0'];
  const server = spawn(process.execPath, [info.outputPath(bin.warren), ...args]);
  try {
    const [output] = await once(server.stdout, 'data');
    const [address = ''] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(output)) ?? [];
    await page.goto(address);
    await expect(queue(page, 'payments', 0)).toBeVisible();
    expect(await (await page.request.get(`${address}scenario.jsonc`)).text()).not.toContain('secret');
    expect(await (await page.request.get(`${address}scenario.schema.json`)).json()).toHaveProperty('properties.queues');

    await page.getByRole('button', { name: 'Add queue' }).click();
    await page.reload();
    await expect(queue(page, 'queue-1', 0)).toBeAttached();
    await page.route('**/scenario.jsonc', (route) => route.fulfill({ body: '{ "queues": [{ "name": "newer" }] }' }));
    await page.reload();
    await expect(queue(page, 'newer', 0)).toBeVisible();
  } finally {
    server.kill();
  }
});
