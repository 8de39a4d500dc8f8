import { createReadStream, existsSync } from 'node:fs';
import { basename } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../formats/InputError';
import { decodeText } from '../formats/decodeText';
import { VhostNeeded } from '../formats/definitions/vhosts';
import { isLink } from '../formats/link/linkText';
import { type Input, readInput } from '../formats/readInput';
import { MAX_FILE_BYTES, TOO_LARGE } from '../scenario/limits';
import type { Invocation } from './commandTable';

/** `everything` is for commands whose output stands in for the file; `nothing` for those that report it themselves. */
type Remarks = 'mistakes' | 'everything' | 'nothing';

const NO_FETCHING = 'This is no Warren link, and Warren fetches nothing. Save the file, or pipe it to "-".';

/** Reads one of the command's FILE arguments, and tells on standard error what of it was not used. */
export async function loadFile(invocation: Invocation, index = 0, remarks: Remarks = 'mistakes'): Promise<Input> {
  const { files, options, terminal } = invocation;
  const file = files[index] as string;
  const kind = file === '-' ? 'stdin' : isLink(file) && !existsSync(file) ? 'link' : 'path';
  const label = { stdin: 'standard input', link: 'the link', path: file }[kind];
  if (file === '') throw new InputError('The name of the file is empty.');
  try {
    if (kind === 'path' && /^https?:\/\//.test(file)) throw new InputError(NO_FETCHING);
    const text =
      kind === 'link' ? file : await readText(kind === 'path' ? createReadStream(file) : terminal.streams.stdin());
    const input = await readInput(text, {
      vhost: options.vhost,
      fileName: kind === 'path' ? basename(file) : undefined,
    });
    if (remarks !== 'nothing') terminal.warn(remarksOn(input, remarks).map((remark) => `${label}: ${remark}`));
    return input;
  } catch (error) {
    throw new InputError(`${label}: ${describeFailure(error)}`);
  }
}

/** Stops at the limit, since a pipe or a device may never end. */
async function readText(stream: NodeJS.ReadableStream): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    chunks.push(chunk as Buffer);
    if ((bytes += chunk.length) > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  }
  return decodeText(Buffer.concat(chunks));
}

function remarksOn({ warnings, imported }: Input, remarks: Remarks): string[] {
  const omissions = (imported?.omissions ?? []).flatMap(({ kind, message }) => {
    if (kind === 'mistake') return message;
    return remarks === 'everything' ? `Left out: ${message}` : [];
  });
  return [...warnings.map(({ message }) => message), ...omissions];
}

function describeFailure(error: unknown): string {
  if (error instanceof VhostNeeded) return `${error.message} Pick one with --vhost.`;
  if (error instanceof InputError) return error.message;
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (reason === undefined) throw error;
  return `It cannot be read: ${reason}.`;
}
