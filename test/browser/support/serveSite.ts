import { preview } from 'vite';

/** Serves the production build on a free loopback port, under a sub-path so that any absolute address fails. */
export async function serveSite() {
  const server = await preview({ base: '/some/path/', logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}

export default async function globalSetup() {
  const site = await serveSite();
  process.env.PLAYWRIGHT_TEST_BASE_URL = site.url;
  return site.close;
}
