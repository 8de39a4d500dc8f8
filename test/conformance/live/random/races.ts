import type { Broker } from '../../../../src/broker/Broker';
import type { BrokerEvent } from '../../../../src/broker/events';
import type { Observation, Step } from '../../caseFormat';

/** What Warren did in one step. */
export interface Rehearsed {
  readonly step: Step;
  readonly saw: Observation;
  readonly events: readonly { readonly event: BrokerEvent; readonly atMs: number }[];
  readonly broker: Broker;
  readonly queueOfCopy: ReadonlyMap<number, string>;
  readonly consumersBefore: readonly { readonly queue: string; readonly channel: number }[];
}

const DEADLINE_MARGIN_MS = 200;

function anyHasSeveral(pairs: readonly (readonly [key: string, member: string])[]): boolean {
  const first = new Map<string, string>();
  return pairs.some(([key, member]) => (first.get(key) ?? first.set(key, member).get(key)) !== member);
}

/** Each queue is a process of its own, so what two of them send to a third can arrive in either order. */
function twoSendersToOneQueue({ events, queueOfCopy }: Rehearsed): boolean {
  const arrivals = events.flatMap(({ event, atMs }) => {
    if (event.type !== 'routed' || event.parent === null) return [];
    return event.route.queues.map((queue) => [`${atMs} ${queue}`, queueOfCopy.get(event.parent!)!] as const);
  });
  return anyHasSeveral(arrivals);
}

function twoQueuesToOneChannel({ events }: Rehearsed): boolean {
  return anyHasSeveral(
    events.flatMap(({ event, atMs }) =>
      event.type === 'delivered' ? [[`${atMs} ${event.channel}`, event.copy.queue] as const] : [],
    ),
  );
}

/** A connection's channels close side by side, so one may be handed what another has just given back. */
function channelsCloseTogether({ events, consumersBefore }: Rehearsed): boolean {
  const closing = new Set(events.flatMap(({ event }) => (event.type === 'channel-closed' ? [event.channel] : [])));
  const returns = events.flatMap(({ event }) =>
    event.type === 'requeued' ? [[event.copy.queue, String(event.channel)] as const] : [],
  );
  const affected = new Set(
    events.flatMap(({ event }) =>
      event.type === 'requeued' || event.type === 'died' || event.type === 'delivered' ? [event.copy.queue] : [],
    ),
  );
  const consumers = consumersBefore.filter(({ queue, channel }) => closing.has(channel) && affected.has(queue));
  return (
    closing.size > 1 &&
    anyHasSeveral([...returns, ...consumers.map(({ queue, channel }) => [queue, String(channel)] as const)])
  );
}

function deadlineAtStep({ events, broker }: Rehearsed): boolean {
  const isNear = (ms: number) => ms % 1000 < DEADLINE_MARGIN_MS || ms % 1000 > 1000 - DEADLINE_MARGIN_MS;
  if (broker.nextDueMs() - broker.nowMs < DEADLINE_MARGIN_MS) return true;
  return events.some(({ event }) => {
    if (event.type !== 'enqueued') return false;
    const dueMs = event.copy.expiresMs;
    return dueMs !== null && dueMs > event.copy.enqueuedMs && dueMs < broker.nowMs + 10_000 && isNear(dueMs);
  });
}

function quorumQueueExpires({ events }: Rehearsed): boolean {
  return events.some(
    ({ event }) => event.type === 'queue-deleted' && event.cause === 'expired' && event.queue.type === 'quorum',
  );
}

/** Steps whose outcome RabbitMQ leaves to chance. They are left out of sequences, and counted. */
export const RACES: ReadonlyMap<string, (rehearsed: Rehearsed) => boolean> = new Map([
  ['two queues dead-letter to one at the same instant', twoSendersToOneQueue],
  ['two queues deliver to one channel at the same instant', twoQueuesToOneChannel],
  ['two channels of a closing connection share a queue', channelsCloseTogether],
  ['a method hangs until a node returns or it times out', ({ saw }) => saw.waiting === true],
  ['a deadline falls on a step', deadlineAtStep],
  ['a quorum queue expires, which it checks only every few seconds', quorumQueueExpires],
]);
