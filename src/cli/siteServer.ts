import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { type IncomingMessage, type Server, createServer } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { InputError } from '../formats/InputError';
import { SERVED_FILE } from '../formats/servedFile';

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.jsonc', 'text/plain; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
  ['.ttf', 'font/ttf'],
]);

/** Another site can point its own name at 127.0.0.1, and would then be allowed to read the scenario. */
const LOCAL_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

type Site = ReadonlyMap<string, string | Buffer>;

/** Serves the built app and, if given, one scenario. Both are read beforehand, so no request ever names a path on disk. */
export function createSiteServer(folder: string, scenario?: string): Server {
  const site = readSite(folder, scenario);
  return createServer((request, response) => {
    const { status, type = 'text/plain', body } = answer(site, request);
    response.writeHead(status, {
      'content-type': type,
      'x-content-type-options': 'nosniff',
      'cross-origin-resource-policy': 'same-origin',
      'cache-control': 'no-cache',
    });
    response.end(body);
  });
}

function answer(site: Site, request: IncomingMessage): { status: number; type?: string; body: string | Buffer } {
  if (!LOCAL_HOST.test(request.headers.host ?? '')) return { status: 403, body: 'Warren serves this machine only.' };
  if (request.method !== 'GET' && request.method !== 'HEAD') return { status: 405, body: 'Only GET and HEAD.' };
  const path = (request.url ?? '').replace(/^\/|\?.*/g, '') || 'index.html';
  const body = site.get(path);
  if (body === undefined) return { status: 404, body: 'Not found.' };
  return { status: 200, type: CONTENT_TYPES.get(extname(path)) ?? 'application/octet-stream', body };
}

function readSite(folder: string, scenario: string | undefined): Site {
  if (!existsSync(join(folder, 'index.html'))) throw new InputError('The app is not built. Run "npm run build".');
  const site = new Map<string, string | Buffer>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(folder, file).replaceAll(sep, '/');
    if (entry.isFile() && !path.startsWith('cli/')) site.set(path, readFileSync(file));
  }
  if (scenario === undefined) return site;
  const page = String(site.get('index.html')).replace('</head>', `<meta name="${SERVED_FILE.meta}"></head>`);
  return site.set('index.html', page).set(SERVED_FILE.path, scenario);
}
