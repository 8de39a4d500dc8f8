import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { InputError } from '../../formats/InputError';
import { quoted } from '../../scenario/problem';
import { DEFAULT_PORT, LOOPBACK, localAddress } from '../address';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';
import { createSiteServer } from '../siteServer';

export async function serve(invocation: Invocation): Promise<ExitCode> {
  const { files, options, terminal } = invocation;
  const port = options.port === undefined ? undefined : readPort(options.port);
  const input = files.length > 0 ? await loadFile(invocation, 0, 'everything') : undefined;
  // The build puts this code in dist/cli, and the site in dist.
  const server = createSiteServer(dirname(import.meta.dirname), input?.text);
  await (port === undefined ? listen(server, DEFAULT_PORT).catch(() => listen(server, 0)) : listen(server, port));
  terminal.print([`Warren is at ${localAddress((server.address() as AddressInfo).port)}`, 'Press Ctrl+C to stop.']);
  return 0;
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InputError(`--port takes a number from 0 to 65535, not ${quoted(text)}.`);
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const reason = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${code})`;
    throw new InputError(`Port ${port} ${reason}. Choose another with --port.`);
  });
}
