import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { createSiteServer } from '../../src/cli/siteServer';

const folder = mkdtempSync(join(tmpdir(), 'warren-'));
for (const path of ['site/assets', 'site/cli']) mkdirSync(join(folder, path), { recursive: true });
for (const path of ['outside.txt', 'site/assets/app.js', 'site/cli/warren.js']) writeFileSync(join(folder, path), path);
writeFileSync(join(folder, 'site/index.html'), '<head></head>');

const server = createSiteServer(join(folder, 'site'), '{ "title": "served" }').listen(0, '127.0.0.1');
await once(server, 'listening');

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function get(path: string, options: RequestOptions = {}) {
  const sent = request({ host: '127.0.0.1', port: (server.address() as AddressInfo).port, path, ...options }).end();
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

test('serves the app and the one scenario', async () => {
  expect((await get('/?a=b')).body).toContain('warren-served-file');
  expect(await get('/assets/app.js')).toMatchObject({ status: 200, type: expect.stringContaining('text/javascript') });
  expect((await get('/scenario.jsonc')).body).toBe('{ "title": "served" }');
});

test.each(['/../outside.txt', '/%2e%2e/outside.txt', '/assets', '/cli/warren.js', '/%'])(
  'does not serve %s',
  async (path) => {
    expect((await get(path)).status).toBe(404);
  },
);

test('answers only reads, and only under a loopback name', async () => {
  expect((await get('/scenario.jsonc', { headers: { host: 'localhost.example.com' } })).status).toBe(403);
  expect((await get('/', { method: 'POST' })).status).toBe(405);
});
