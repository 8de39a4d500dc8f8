import { InputError } from './InputError';

export const NOT_UTF8 = 'This is not UTF-8 text. Save it as UTF-8 JSON.';

/** Strict, because a name with a replacement character in it would be another name. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(NOT_UTF8);
  }
}
