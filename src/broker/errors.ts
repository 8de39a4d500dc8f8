/** A refusal, with RabbitMQ's reply code and text. Policy errors carry the HTTP API's status instead. */
export interface AmqpError {
  readonly code: number;
  readonly text: string;
}

/** The answer to a method. One that is `waiting` is answered later, by an `answered` event or by its channel closing. */
export type Reply<T = null> =
  | { readonly status: 'ok'; readonly value: T }
  | { readonly status: 'refused'; readonly error: AmqpError }
  | { readonly status: 'waiting' };

const REPLY_CODES = {
  CONNECTION_FORCED: 320,
  ACCESS_REFUSED: 403,
  NOT_FOUND: 404,
  RESOURCE_LOCKED: 405,
  PRECONDITION_FAILED: 406,
  CHANNEL_ERROR: 504,
  NOT_ALLOWED: 530,
  NOT_IMPLEMENTED: 540,
  INTERNAL_ERROR: 541,
} as const;

export type ErrorName = keyof typeof REPLY_CODES;

export function amqpError(name: ErrorName, explanation: string): AmqpError {
  return { code: REPLY_CODES[name], text: `${name} - ${explanation}` };
}

/** All that a client is told when its channel's process crashes. */
export const CHANNEL_CRASHED: AmqpError = { code: REPLY_CODES.INTERNAL_ERROR, text: 'INTERNAL_ERROR' };

/** Carries an error up to the channel that must close. It never leaves the broker. */
export class Refusal extends Error {
  constructor(readonly error: AmqpError) {
    super(error.text);
  }
}

export function refuse(name: ErrorName, explanation: string): never {
  throw new Refusal(amqpError(name, explanation));
}

export function refuseIf(error: AmqpError | null): void {
  if (error) throw new Refusal(error);
}

/** An exchange or a queue as RabbitMQ's error texts name it. */
export function resource(kind: 'exchange' | 'queue', name: string): string {
  return `${kind} '${name}' in vhost '/'`;
}
