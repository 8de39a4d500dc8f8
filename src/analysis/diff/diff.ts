import type { FieldTable } from '../../broker/fieldValue';

/** A class of messages that reach other queues than before, with the simplest of them as its example. */
export interface RoutingChange {
  readonly exchange: string;
  readonly key: string;
  readonly headers?: FieldTable;
  /** Sorted by name. */
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** An exchange whose list of changes is not known to be complete. */
export interface Gap {
  readonly exchange: string;
  readonly message: string;
}

export interface DeadLetterTarget {
  readonly exchange: string;
  readonly routingKey?: string;
}

export interface DeadLetterChange {
  readonly queue: string;
  readonly before: DeadLetterTarget | null;
  readonly after: DeadLetterTarget | null;
  readonly message: string;
}

/** A queue or exchange that has to be deleted and declared again. */
export interface Redeclare {
  readonly kind: 'queue' | 'exchange';
  readonly name: string;
  readonly message: string;
}

/** Routing is the same only if both `changes` and `gaps` are empty. */
export interface Diff {
  readonly changes: readonly RoutingChange[];
  readonly gaps: readonly Gap[];
  readonly deadLetters: readonly DeadLetterChange[];
  readonly redeclares: readonly Redeclare[];
  /** In how many declarations of each design RabbitMQ refuses something, which then takes no part. */
  readonly refused: readonly [before: number, after: number];
}
