import type { Broker } from '../../broker/Broker';
import type { Copy } from '../../broker/message';
import type { ActionInput } from '../../scenario/schema/script';

/** The running broker, as a command sees it. */
export interface Session {
  readonly broker: Broker;
  readonly perform: (action: ActionInput) => Outcome;
}

export interface Outcome {
  readonly refusal?: { readonly code: number; readonly text: string; readonly advice: string };
  readonly waiting?: boolean;
  /** Of the messages that were purged or deleted. */
  readonly count?: number;
  readonly routed: boolean;
  readonly nacked: boolean;
  readonly got: readonly { readonly copy: Copy; readonly remaining: number }[];
}

export interface Printed {
  /** What the real tool prints. */
  readonly lines: readonly string[];
  readonly failed?: boolean;
  /** What Warren adds in its own voice. */
  readonly hints?: readonly string[];
}

/** Ends a command that cannot go on. */
export class Failure extends Error {
  readonly printed: Printed;

  constructor(lines: readonly string[], hint?: string) {
    super(hint);
    this.printed = { lines, failed: true, hints: hint ? [hint] : [] };
  }
}

export const STILL_WAITING = 'No answer yet: the broker is waiting for nodes that it cannot reach.';

/** A refusal as the HTTP API and rabbitmqctl word it: without AMQP's name for the error. */
export function reasonOf(text: string, vhost: string): string {
  return inVhost(text.replace(/^[A-Z_]+ - /, ''), vhost);
}

export function inVhost(text: string, vhost: string): string {
  return text.replaceAll("in vhost '/'", () => `in vhost '${vhost}'`);
}
