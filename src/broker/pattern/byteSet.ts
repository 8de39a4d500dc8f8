/**
 * A flag for each of the 256 bytes. RabbitMQ runs patterns without Unicode mode, so they see the bytes of a name's
 * UTF-8 form, and classify each as if it were a Latin-1 character.
 */
export type ByteSet = Uint8Array;

function bytesWhere(isMember: (byte: number) => boolean): ByteSet {
  return new Uint8Array(256).map((_, byte) => Number(isMember(byte)));
}

export function complement(set: ByteSet): ByteSet {
  return set.map((flag) => 1 - flag);
}

export function byteRange(first: number, last: number, ignoreCase: boolean): ByteSet {
  const set = new Uint8Array(256).fill(1, first, last + 1);
  for (let byte = first; ignoreCase && byte <= last; byte++) {
    if (UPPER[byte & ~32]) set[byte ^ 32] = 1;
  }
  return set;
}

const singles = new Map<number, ByteSet>();

/** Shared, so that a long pattern stays within the processor's cache. */
export function singleByte(byte: number, ignoreCase: boolean): ByteSet {
  return singles.getOrInsertComputed(ignoreCase ? ~byte : byte, () => byteRange(byte, byte, ignoreCase));
}

function bytesOf(characterClass: RegExp): ByteSet {
  return bytesWhere((byte) => characterClass.test(String.fromCharCode(byte)));
}

const UPPER = bytesOf(/[A-ZÀ-ÖØ-Þ]/);
const DIGIT = bytesOf(/\d/);
const SPACE = bytesOf(/[\t-\r ]/);
export const WORD = bytesOf(/[\d_\p{L}]/u);
export const ANY = bytesWhere(() => true);
export const NOT_NEWLINE = bytesOf(/[^\n]/);

/** By the letter after a backslash; its capital stands for the complement. */
export const ESCAPE_CLASSES: ReadonlyMap<string, ByteSet> = new Map([
  ['d', DIGIT],
  ['s', SPACE],
  ['w', WORD],
  ['h', bytesOf(/[\t \xa0]/)],
  ['v', bytesOf(/[\n-\r\x85]/)],
]);

export const POSIX_CLASSES: ReadonlyMap<string, ByteSet> = new Map([
  ['alpha', bytesOf(/\p{L}/u)],
  ['alnum', bytesOf(/[\d\p{L}]/u)],
  ['upper', UPPER],
  ['lower', bytesOf(/[a-zªµºß-öø-ÿ]/)],
  ['digit', DIGIT],
  ['xdigit', bytesOf(/[\da-f]/i)],
  ['word', WORD],
  ['space', SPACE],
  ['blank', bytesOf(/[\t ]/)],
  ['ascii', bytesOf(/\p{ASCII}/u)],
  ['cntrl', bytesOf(/\p{Cc}/u)],
  ['print', bytesOf(/\P{Cc}/u)],
  ['graph', bytesOf(/[^ \p{Cc}]/u)],
  ['punct', bytesOf(/[^ \d\p{Cc}\p{L}]/u)],
]);
