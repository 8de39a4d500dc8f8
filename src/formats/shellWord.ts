import { UNSAFE } from './unsafeCharacters';

/** Text as one word of a POSIX shell, on one line. A line feed is written as `$newline`, which the script must set. */
export function shellWord(text: string): string {
  if (/^[\w.,:/@+-]+$/.test(text)) return text;
  return `'${text.replaceAll("'", "'\\''").replace(UNSAFE, (character) => `'"${expansionOf(character)}"'`)}'`;
}

function expansionOf(character: string): string {
  // Command substitution would strip it.
  if (character === '\n') return '$newline';
  const octal = Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8)}`);
  return `$(printf '${octal.join('')}')`;
}
