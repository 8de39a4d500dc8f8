import type { AmqpError } from '../broker/errors';
import type { BrokerEvent } from '../broker/events';
import type { Copy } from '../broker/message';
import type { Rule, Spring } from '../scenario/schema/consumer';
import type { Action } from '../scenario/schema/script';

/** Everything that happens in a run: what the broker does, and what clients do that the broker cannot see. */
export type RunEvent = BrokerEvent | SimulationEvent;
export type RunEventOf<T extends RunEvent['type']> = Extract<RunEvent, { readonly type: T }>;

export interface ClientRef {
  readonly kind: 'producer' | 'consumer' | 'script';
  readonly name: string;
  /** From 1. */
  readonly instance: number;
}

export type SimulationEvent =
  | Handled
  // Comes just before the `published` event of `message`, which a client makes out of the message `parent`.
  | { readonly type: 'derived'; readonly message: number; readonly parent: number; readonly how: Derivation }
  // The broker counts the copy as acked, but the consumer never finished its work on it.
  | { readonly type: 'abandoned'; readonly client: ClientRef; readonly copy: Copy; readonly reason: AbandonReason }
  | { readonly type: 'client-changed'; readonly client: ClientRef; readonly change: ClientChange }
  // What the action causes comes between these two. `index` is its place in the document's script.
  | { readonly type: 'action'; readonly index: number; readonly action: Action }
  | ({ readonly type: 'action-done'; readonly index: number } & ActionResult);

export type Derivation = 'republish' | 'reply' | 'resend' | 'replay';

export type AbandonReason = 'auto-acked-then-crashed' | 'auto-acked-then-threw';

/** `unreachable`: no node that it may use accepts connections. `gave-up`: a Spring listener's queues stayed missing. */
export type ClientChange = 'connected' | 'unreachable' | 'crashed' | 'gave-up';

export interface ActionResult {
  /** Code 0 is Warren's own: the action never reached a broker. */
  readonly refusal?: AmqpError;
  /** How many messages were purged, deleted, got or sent back. */
  readonly count?: number;
  /** The id of the message that a `publish` made. */
  readonly message?: number;
  /** The broker has not answered yet. */
  readonly waiting?: boolean;
}

/**
 * What a consumer does once its code has returned or thrown. `retry` calls the code again without telling the broker;
 * `discard` gives up on the work and lets the message be acked all the same.
 */
export type Outcome = Exclude<Rule['do'], 'throw'> | 'retry' | 'discard';

export function isSuccess(outcome: Outcome): boolean {
  return outcome === 'ack' || outcome === 'reply' || outcome === 'ack_twice';
}

/** A consumer's code has run. The ack, nack or publish that results comes next. */
export interface Handled {
  readonly type: 'handled';
  readonly client: ClientRef;
  readonly copy: Copy;
  /** Index of the rule that decided, or null when none matched. */
  readonly rule: number | null;
  readonly attempt: number;
  readonly outcome: Outcome;
  readonly thrown: Thrown | null;
  /** The work succeeded, and had succeeded once before for this message from this queue. */
  readonly again: boolean;
}

/** The chain from an exception to the outcome. */
export interface Thrown {
  readonly exception: Rule['exception'];
  /** Null for a consumer that is not a Spring listener. */
  readonly spring: Spring | null;
  /** The part of the client whose word was last. */
  readonly decidedBy:
    | 'nothing'
    | 'retry-interceptor'
    | 'recoverer'
    | 'error-handler'
    | 'exception-type'
    | 'default-requeue-rejected'
    | 'acknowledge-mode';
}

/** The message that an event is about, or 0. */
export function messageIdOf(event: RunEvent): number {
  if ('copy' in event) return event.copy.message.id;
  if (event.type === 'derived') return event.parent;
  if (event.type === 'action-done') return event.message ?? 0;
  return 'message' in event ? event.message.id : 0;
}
