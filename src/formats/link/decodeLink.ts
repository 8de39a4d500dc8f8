import { FORMAT_VERSION, LIMITS, TOO_LARGE } from '../../scenario/limits';
import { InputError } from '../InputError';
import { linkParameters } from './linkText';

export interface Link {
  /** The scenario's text. A link to a built-in lesson has none. */
  readonly text?: string;
  readonly lesson?: string;
  /** Open paused at this moment. */
  readonly atMs?: number;
  readonly embed: boolean;
}

const DAMAGED = 'This link is cut short or damaged. Ask for it again, or for the scenario as a file.';

/** Reads a whole address or just its fragment. Throws an `InputError` for a link that cannot be opened. */
export function decodeLink(link: string): Promise<Link> {
  return decode(link).catch((error: unknown) => {
    // The next line was taken for the rest of a wrapped link, and may be the rest of the message instead.
    if (!link.trim().includes('\n')) throw error;
    return decode(link.replaceAll('\n', ' '));
  });
}

async function decode(link: string): Promise<Link> {
  const parameters = linkParameters(link);
  if (!parameters) throw new InputError('This is not a Warren link: it has no "#v1=" part.');
  const payload = parameters.get('v1');
  const lesson = parameters.get('lesson');
  if (payload === undefined && lesson === undefined) {
    const [version = ''] = parameters.keys();
    throw new InputError(
      `This link is in format version ${version.slice(1, 10)}, and this Warren reads only version ${FORMAT_VERSION}. Open it in a newer Warren.`,
    );
  }
  const atMs = moment(parameters.get('t'));
  return {
    text: payload === undefined ? undefined : await inflate(payload),
    lesson,
    atMs,
    embed: parameters.has('embed'),
  };
}

function moment(t: string | undefined): number | undefined {
  if (!t) return undefined;
  if (/^\d+$/.test(t) && Number(t) <= LIMITS.durationMs) return Number(t);
  throw new InputError('The moment in this link, after "&t=", must be whole milliseconds, up to ten years.');
}

async function inflate(payload: string): Promise<string> {
  try {
    // Other programs make links too, and some use the standard alphabet.
    const bytes = Uint8Array.fromBase64(payload, { alphabet: /[+/]/.test(payload) ? 'base64' : 'base64url' });
    const inflated = inSmallChunks(bytes).pipeThrough(new DecompressionStream('deflate-raw'));
    return await readUpToLimit(inflated.pipeThrough(new TextDecoderStream('utf-8', { fatal: true })));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

/** A browser inflates each chunk whole, and one byte can become a thousand. */
function inSmallChunks(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, (offset += 4096)));
    },
  });
}

async function readUpToLimit(stream: ReadableStream<string>): Promise<string> {
  const reader = stream.getReader();
  let text = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text += chunk.value;
    if (text.length > LIMITS.documentCharacters) {
      await reader.cancel();
      throw new InputError(`This link unpacks to too much text. ${TOO_LARGE}`);
    }
  }
  return text;
}
