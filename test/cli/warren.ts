import { Readable } from 'node:stream';
import { main } from '../../src/cli/main';

/** Runs a command line in this process. */
export async function warren(args: string[], stdin: string | object = '') {
  const output = { stdout: '', stderr: '' };
  const bytes =
    stdin instanceof Buffer ? stdin : Buffer.from(typeof stdin === 'string' ? stdin : JSON.stringify(stdin));
  const code = await main(args, {
    stdin: () => Readable.from([bytes]),
    writeStdout: (text) => (output.stdout += text),
    writeStderr: (text) => (output.stderr += text),
  });
  return { code, ...output };
}

export async function warrenJson(args: string[], stdin?: string | object) {
  const { code, stdout } = await warren([...args, '--json'], stdin);
  return { code, ...JSON.parse(stdout) };
}
