import { LIMITS } from '../limits';

/** An edit that cannot be made, with a sentence saying why. */
export interface Refused {
  readonly refused: string;
}

export function refuseIfTooLong(what: string, text: string): Refused | null {
  // No character takes more than three bytes a unit, so most names need no encoding.
  const bytes = text.length * 3 > LIMITS.nameBytes ? new TextEncoder().encode(text).length : 0;
  if (bytes <= LIMITS.nameBytes) return null;
  return { refused: `${what} holds at most ${LIMITS.nameBytes} bytes, and this one has ${bytes}.` };
}
