import type { FieldTable } from '../fieldValue';

/** A flag that is absent is false, as on the wire. */
export interface ExchangeDeclaration {
  readonly name: string;
  readonly type: string;
  readonly passive?: boolean;
  readonly durable?: boolean;
  readonly autoDelete?: boolean;
  readonly internal?: boolean;
  readonly arguments?: FieldTable;
}

export type ExchangeDefinition = Required<Omit<ExchangeDeclaration, 'passive'>>;

/** A flag that is absent is false, as on the wire. An empty name asks the broker to make one up. */
export interface QueueDeclaration {
  readonly name: string;
  readonly passive?: boolean;
  readonly durable?: boolean;
  readonly exclusive?: boolean;
  readonly autoDelete?: boolean;
  readonly arguments?: FieldTable;
}

export type QueueType = 'classic' | 'quorum' | 'stream';

export interface QueueDefinition {
  /** A queue declared again after being deleted has a new id. */
  readonly id: number;
  readonly name: string;
  readonly type: QueueType;
  readonly durable: boolean;
  readonly autoDelete: boolean;
  /** The connection that owns an exclusive queue. */
  readonly owner: number | null;
  readonly arguments: FieldTable;
  /** The nodes that hold it: a classic queue's home, or the replicas, first leader first. */
  readonly members: readonly string[];
}

export interface Binding {
  readonly source: string;
  readonly destination: string;
  readonly destinationType: 'queue' | 'exchange';
  readonly routingKey: string;
  readonly arguments: FieldTable;
}

export interface Route {
  /** Each queue reached, once. */
  readonly queues: readonly string[];
  /** Each exchange visited, once, after the one that led to it. Empty if the first exchange does not exist. */
  readonly steps: readonly RouteStep[];
}

export interface RouteStep {
  readonly exchange: string;
  /** The bindings that matched. Those of the default exchange are made up, one for each queue that a key names. */
  readonly bindings: readonly Binding[];
  /** The alternate exchange turned to because nothing matched. If it does not exist, no step follows for it. */
  readonly alternate: string | null;
  /** Why it went no further: an `x-delayed-message` exchange keeps it for now, or the type is a plugin's. */
  readonly stopped: 'delayed' | 'not-simulated' | null;
}
