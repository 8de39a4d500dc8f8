import { byteRange, complement, ESCAPE_CLASSES, POSIX_CLASSES, type ByteSet } from './byteSet';
import type { Scanner } from './Scanner';

export const POSIX_CLASS = /\[([:.=])(\^?)([^[\]]*)\1\]/y;

const CONTROL_ESCAPES = new Map(Object.entries({ a: 7, b: 8, t: 9, n: 10, f: 12, r: 13, e: 27 }));

/** Reads a plain or escaped character, giving its byte, or a shorthand such as `\d`, giving its set. */
export function readCharacter(scanner: Scanner): number | ByteSet {
  if (!scanner.take(/\\/y)) return scanner.nextByte();
  if (scanner.atEnd) throw scanner.invalid('it ends with a lone backslash');
  if (scanner.peek(/[1-9gk]/y)) throw scanner.unsupported('back references');
  if (scanner.peek(/[pPXRKQE]/y)) throw scanner.unsupported(`\\${scanner.peek(/./y)![0]} here`);
  if (scanner.peek(/[lLuUN]/y)) throw scanner.invalid(`\\${scanner.peek(/./y)![0]} is not allowed here`);
  if (scanner.peek(/[0xoc]/y)) return readCharacterCode(scanner);
  const byte = scanner.nextByte();
  const letter = String.fromCharCode(byte);
  const opposite = ESCAPE_CLASSES.get(letter.toLowerCase());
  return CONTROL_ESCAPES.get(letter) ?? ESCAPE_CLASSES.get(letter) ?? (opposite ? complement(opposite) : byte);
}

function readCharacterCode(scanner: Scanner): number {
  const control = scanner.take(/c(\p{ASCII})/uy);
  if (control) return control[1]!.toUpperCase().charCodeAt(0) ^ 64;
  const hex = scanner.take(/x\{([\da-fA-F]+)\}/y) ?? scanner.take(/x(?!\{)([\da-fA-F]{0,2})/y);
  const digits = (hex ?? scanner.take(/o\{([0-7]+)\}/y) ?? scanner.take(/0([0-7]{0,2})/y))?.[1];
  if (digits === undefined) throw scanner.invalid('a character code is incomplete');
  const code = parseInt(`0${digits}`, hex ? 16 : 8);
  if (code > 255) throw scanner.invalid('a character code is above 255');
  return code;
}

/** Reads the rest of a `[...]` class, in which a leading `]` is an ordinary character. */
export function readClass(scanner: Scanner, ignoreCase: boolean): ByteSet {
  const negated = scanner.take(/\^/y);
  const set = new Uint8Array(256);
  do {
    if (scanner.atEnd) throw scanner.invalid('a [ is never closed');
    readClassMember(scanner, ignoreCase).forEach((flag, byte) => (set[byte]! |= flag));
  } while (!scanner.take(/\]/y));
  return negated ? complement(set) : set;
}

function readClassMember(scanner: Scanner, ignoreCase: boolean): ByteSet {
  const first = readClassCharacter(scanner, ignoreCase);
  if (typeof first !== 'number') return first;
  if (!scanner.take(/-(?=[^\]])/y)) return byteRange(first, first, ignoreCase);
  const last = readClassCharacter(scanner, ignoreCase);
  if (typeof last !== 'number') throw scanner.invalid('a range must end with one character');
  if (last < first) throw scanner.invalid('a range runs backwards');
  return byteRange(first, last, ignoreCase);
}

function readClassCharacter(scanner: Scanner, ignoreCase: boolean): number | ByteSet {
  const posix = scanner.take(POSIX_CLASS);
  if (!posix) return readCharacter(scanner);
  const [written, mark, negated, name] = posix;
  const set = POSIX_CLASSES.get(ignoreCase && (name === 'upper' || name === 'lower') ? 'alpha' : name!);
  if (!set || mark !== ':') throw scanner.invalid(`${written} is not a known class`);
  return negated ? complement(set) : set;
}
