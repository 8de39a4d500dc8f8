import type { FieldTable, FieldValue } from './fieldValue';

/** What a client hands to `basic.publish`. */
export interface Publication {
  readonly exchange: string;
  readonly routingKey: string;
  readonly body?: string;
  readonly headers?: FieldTable;
  /** Milliseconds, as the string that AMQP carries. */
  readonly expiration?: string;
  readonly priority?: number;
  readonly persistent?: boolean;
  readonly mandatory?: boolean;
  readonly replyTo?: string;
  readonly correlationId?: string;
}

/** Never changed: dead-lettering makes a new one with the same `id`. */
export interface Message {
  readonly id: number;
  readonly publishedMs: number;
  readonly exchange: string;
  readonly routingKey: string;
  /** The CC and BCC keys, by which it is routed too. */
  readonly extraKeys: readonly string[];
  readonly bccKeys: readonly string[];
  /** The publisher's headers, without BCC. `deliveredHeaders` adds the broker's. */
  readonly headers: FieldTable;
  readonly body: string;
  readonly expirationMs: number | null;
  readonly priority: number | null;
  readonly persistent: boolean;
  readonly replyTo: string | null;
  readonly correlationId: string | null;
  /** `x-death`: one entry for each queue and reason, latest first. */
  readonly deaths: readonly Death[];
  /** A hidden tally of rejections and channel closes in quorum queues, which follows it to later queues. */
  readonly failedDeliveries: number;
}

export type DeathReason = 'expired' | 'rejected' | 'maxlen' | 'delivery_limit';

/** A repeat raises `count` and changes only `lastExchange`. */
export interface Death {
  readonly queue: string;
  readonly reason: DeathReason;
  readonly count: number;
  readonly timeMs: number;
  readonly exchange: string;
  readonly routingKeys: readonly string[];
  readonly originalExpirationMs: number | null;
  readonly lastExchange: string;
  /** Whether this was the message's very first death. */
  readonly first: boolean;
}

/** One placing of a message in a queue. Never changed: a requeue makes a new one with the same `id`. */
export interface Copy {
  readonly id: number;
  /** The copy it came from, or null when it came straight from a publish. */
  readonly parent: number | null;
  readonly queue: string;
  readonly message: Message;
  readonly enqueuedMs: number;
  readonly expiresMs: number | null;
  readonly redelivered: boolean;
  /** How often it has come back to this queue. Of a classic queue, no client can see this. */
  readonly requeues: number;
  /** The `x-delivery-count` header, which only quorum queues add. */
  readonly deliveryCount: number | null;
}

export function withFailedDelivery(message: Message): Message {
  return { ...message, failedDeliveries: message.failedDeliveries + 1 };
}

/** What a headers exchange compares: the first and last death are there, but `x-death` is not. */
export function routingHeaders({ headers, deaths }: Pick<Message, 'headers' | 'deaths'>): FieldTable {
  const last = deaths[0];
  if (!last) return headers;
  const first = deaths.find((death) => death.first) ?? last;
  return new Map(headers)
    .set('x-first-death-exchange', first.exchange)
    .set('x-first-death-queue', first.queue)
    .set('x-first-death-reason', first.reason)
    .set('x-last-death-exchange', last.lastExchange)
    .set('x-last-death-queue', last.queue)
    .set('x-last-death-reason', last.reason);
}

/** The headers that a consumer sees. */
export function deliveredHeaders({ message, deliveryCount }: Pick<Copy, 'message' | 'deliveryCount'>): FieldTable {
  if (message.deaths.length === 0 && deliveryCount === null) return message.headers;
  const headers = new Map(routingHeaders(message));
  if (message.deaths.length > 0) headers.set('x-death', message.deaths.map(deathTable));
  if (deliveryCount !== null) headers.set('x-delivery-count', deliveryCount);
  return headers;
}

function deathTable(death: Death): FieldTable {
  const table = new Map<string, FieldValue>([
    ['count', death.count],
    ['reason', death.reason],
    ['queue', death.queue],
    ['time', { type: 'timestamp', value: Math.floor(death.timeMs / 1000) }],
    ['exchange', death.exchange],
    ['routing-keys', death.routingKeys],
  ]);
  if (death.originalExpirationMs !== null) table.set('original-expiration', String(death.originalExpirationMs));
  return table;
}
