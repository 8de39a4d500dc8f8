import { InputError } from '../../formats/InputError';
import { encodeLink } from '../../formats/link/encodeLink';
import { quoted } from '../../scenario/problem';
import { DEFAULT_PORT, localAddress } from '../address';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';

export async function link(invocation: Invocation): Promise<ExitCode> {
  const { base = localAddress(DEFAULT_PORT) } = invocation.options;
  if (!/^(https?|file):$/.test(URL.parse(base)?.protocol ?? ''))
    throw new InputError(`--base takes an address such as https://example.com/warren/, not ${quoted(base)}.`);
  const { text, atMs } = await loadFile(invocation, 0, 'everything');
  invocation.terminal.print([await encodeLink(text, { base, atMs })]);
  return 0;
}
