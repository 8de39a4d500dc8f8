/** An edit that cannot be made, with a sentence saying why. */
export interface Refused {
  readonly refused: string;
}

/** AMQP's limit on names and routing keys. */
const MAX_BYTES = 255;

export function refuseIfTooLong(what: string, text: string): Refused | null {
  const bytes = new TextEncoder().encode(text).length;
  return bytes > MAX_BYTES ? { refused: `${what} holds at most ${MAX_BYTES} bytes, and this one has ${bytes}.` } : null;
}
