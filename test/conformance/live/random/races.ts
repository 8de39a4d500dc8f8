import type { Broker } from '../../../../src/broker/Broker';
import type { BrokerEvent, EventOf } from '../../../../src/broker/events';
import type { Copy } from '../../../../src/broker/message';
import type { ConsumerView, QueueView } from '../../../../src/broker/views';
import { channelOf, isFault, type Observation, type Step } from '../../caseFormat';
import { DEADLINE_MARGIN_MS } from '../player/Recorder';

/** What Warren did in one step. */
export interface Rehearsed {
  readonly step: Step;
  readonly saw: Observation;
  readonly events: readonly (BrokerEvent & { readonly atMs: number })[];
  readonly broker: Broker;
  readonly earlierSteps: readonly Step[];
  readonly queueOfCopy: ReadonlyMap<number, string>;
  readonly queuesBefore: readonly QueueView[];
  readonly readyBefore: readonly Copy[];
  readonly consumersBefore: readonly (ConsumerView & { readonly queue: string; readonly ready: number })[];
}

type Pair = readonly [key: string | number, member: string | number];

function eventsOf<T extends BrokerEvent['type']>({ events }: Rehearsed, ...types: T[]) {
  return events.filter((event) => types.includes(event.type as T)) as (EventOf<T> & { atMs: number })[];
}

function closedChannels(rehearsed: Rehearsed): Set<number> {
  return new Set(eventsOf(rehearsed, 'channel-closed').map(({ channel }) => channel));
}

function anyHasSeveral(pairs: readonly Pair[]): boolean {
  const last = new Map(pairs);
  return pairs.some(([key, member]) => last.get(key) !== member);
}

/**
 * Each queue is a process of its own, so what two of them send to a third can arrive in either order. A channel that is
 * still handing a publish, or giving messages back, to its several queues is such a sender too.
 */
function twoSendersToOneQueue(rehearsed: Rehearsed): boolean {
  const arrivals = eventsOf(rehearsed, 'routed').flatMap(({ parent, route: { queues }, atMs }) => {
    if (parent === null && queues.length === 1) return [];
    // A queue has what was published before it can send any of it back to itself.
    return queues.map((queue): Pair => [
      `${atMs} ${queue}`,
      parent === null ? queue : rehearsed.queueOfCopy.get(parent)!,
    ]);
  });
  const returns = eventsOf(rehearsed, 'requeued').map(({ copy, atMs }): Pair => [`${atMs} ${copy.queue}`, copy.queue]);
  const overLimit = eventsOf(rehearsed, 'died').filter(({ reason }) => reason === 'delivery_limit');
  const returnedTo = new Set([...returns.map(([, queue]) => queue), ...overLimit.map(({ copy }) => copy.queue)]);
  return anyHasSeveral([...arrivals, ...(returnedTo.size > 1 ? returns : [])]);
}

function twoQueuesToOneChannel(rehearsed: Rehearsed): boolean {
  return anyHasSeveral(
    eventsOf(rehearsed, 'delivered').map(({ atMs, channel, copy }) => [`${atMs} ${channel}`, copy.queue]),
  );
}

/** A channel tells its queues that its global prefetch has room again in random order, and by a way round. */
function twoQueuesForSharedPrefetch(rehearsed: Rehearsed): boolean {
  const { step, earlierSteps, consumersBefore } = rehearsed;
  const shared = earlierSteps.some(
    (earlier) => earlier.op === 'qos' && earlier.global && channelOf(earlier) === channelOf(step),
  );
  const served = new Set(eventsOf(rehearsed, 'delivered').map(({ channel }) => channel));
  const full = consumersBefore.filter(({ channel, state }) => served.has(channel) && state === 'full');
  const fed = eventsOf(rehearsed, 'enqueued').some(
    ({ copy }) => copy.parent !== null && full.some(({ queue }) => queue === copy.queue),
  );
  const starved = full.filter(({ ready }) => ready > 0);
  return shared && (fed || anyHasSeveral(starved.map(({ channel, queue }) => [channel, queue])));
}

/** A connection's channels close side by side, so one may be handed what another has just given back. */
function channelsCloseTogether(rehearsed: Rehearsed): boolean {
  const closing = closedChannels(rehearsed);
  const affected = new Set(eventsOf(rehearsed, 'requeued', 'died', 'delivered').map(({ copy }) => copy.queue));
  const consumers = rehearsed.consumersBefore.filter(
    ({ queue, channel }) => closing.has(channel) && affected.has(queue),
  );
  const returns = eventsOf(rehearsed, 'requeued').map(({ copy, channel }): Pair => [copy.queue, channel]);
  return (
    closing.size > 1 && anyHasSeveral([...returns, ...consumers.map(({ queue, channel }): Pair => [queue, channel])])
  );
}

/** Each queue hears of the closing by itself, so one may still deliver the dead letter that it caused in another. */
function deadLetterForClosingChannel(rehearsed: Rehearsed): boolean {
  const closing = closedChannels(rehearsed);
  const consumers = rehearsed.consumersBefore.filter(({ channel }) => closing.has(channel));
  return eventsOf(rehearsed, 'enqueued').some(
    ({ copy: { parent, queue } }) =>
      parent !== null &&
      rehearsed.queueOfCopy.get(parent) !== queue &&
      consumers.some((consumer) => consumer.queue === queue),
  );
}

/** Whether the queue's own message has gone by then decides whether there is room, and which is at the head. */
function deadLetterMeetsDeadline(rehearsed: Rehearsed): boolean {
  const { broker, readyBefore, queueOfCopy } = rehearsed;
  return eventsOf(rehearsed, 'routed').some(({ parent, message, route, atMs }) =>
    readyBefore.some(({ queue, expiresMs }) => {
      if (parent === null || queueOfCopy.get(parent) === queue) return false;
      const { maxLength, maxLengthBytes } = broker.queue(queue)?.settings ?? {};
      return expiresMs === atMs && route.queues.includes(queue) && (maxLength || maxLengthBytes || message.priority);
    }),
  );
}

/** Queues get a new policy one after another, so what one drops may reach another before or after its turn. */
function deadLetterMeetsPolicy(rehearsed: Rehearsed): boolean {
  const { broker, queuesBefore, queueOfCopy } = rehearsed;
  const changed = queuesBefore.filter(({ name, settings }) => broker.queue(name)?.settings !== settings);
  return eventsOf(rehearsed, 'routed').some(
    ({ parent, route }) =>
      parent !== null && changed.some(({ name }) => name !== queueOfCopy.get(parent) && route.queues.includes(name)),
  );
}

/** RabbitMQ answers only after waiting some seconds for the member that is down. */
function deletesQueueWithMemberDown(rehearsed: Rehearsed): boolean {
  const down = rehearsed.broker.nodes().filter(({ state }) => state !== 'running');
  return eventsOf(rehearsed, 'queue-deleted').some(
    ({ cause, queue }) =>
      cause === 'client' && queue.type === 'quorum' && down.some(({ name }) => queue.members.includes(name)),
  );
}

function deadlineAtStep(rehearsed: Rehearsed): boolean {
  const { broker } = rehearsed;
  const isNear = (ms: number) => ms % 1000 < DEADLINE_MARGIN_MS || ms % 1000 > 1000 - DEADLINE_MARGIN_MS;
  if (broker.nextDueMs() - broker.nowMs < DEADLINE_MARGIN_MS && !isFault(rehearsed.step)) return true;
  return eventsOf(rehearsed, 'enqueued').some(
    ({ copy: { expiresMs, enqueuedMs } }) =>
      expiresMs !== null && expiresMs > enqueuedMs && expiresMs < enqueuedMs + 10_000 && isNear(expiresMs),
  );
}

function quorumQueueMayExpire(rehearsed: Rehearsed): boolean {
  const { broker } = rehearsed;
  const expired = eventsOf(rehearsed, 'queue-deleted').some(
    ({ cause, queue }) => cause === 'expired' && queue.type === 'quorum',
  );
  const isDue = ({ type, settings: { expires } }: QueueView) =>
    type === 'quorum' && expires !== null && expires.value < broker.nowMs + DEADLINE_MARGIN_MS;
  return expired || broker.queues().some(isDue);
}

/**
 * When a single active consumer is about to yield to a higher priority, and its channel closes with a message that then
 * passes the delivery limit, RabbitMQ puts it back in line though it has gone. Messages sent to it later are stuck.
 */
function leavesGhostConsumer(rehearsed: Rehearsed): boolean {
  const closing = closedChannels(rehearsed);
  const yielding = rehearsed.consumersBefore.filter(
    ({ channel, state, unacked }) => closing.has(channel) && state === 'standby' && unacked > 0,
  );
  return eventsOf(rehearsed, 'died').some(
    ({ reason, copy }) => reason === 'delivery_limit' && yielding.some(({ queue }) => queue === copy.queue),
  );
}

/** Steps whose outcome RabbitMQ leaves to chance, and a few known differences. They are left out of sequences, and counted. */
export const RACES: ReadonlyMap<string, (rehearsed: Rehearsed) => boolean> = new Map([
  ['two queues, or a queue and a channel, send to one queue at the same instant', twoSendersToOneQueue],
  ['two queues deliver to one channel at the same instant', twoQueuesToOneChannel],
  ["two queues, or a dead letter and a queue, compete for a channel's global prefetch", twoQueuesForSharedPrefetch],
  ['two channels of a closing connection share a queue', channelsCloseTogether],
  ['a closing channel causes a dead letter for a queue that it consumes from', deadLetterForClosingChannel],
  ['a method hangs until a node returns or it times out', ({ saw }) => saw.waiting === true],
  ['a dead letter reaches a queue just as a message expires there', deadLetterMeetsDeadline],
  ['a new policy causes a dead letter for another queue that it changes', deadLetterMeetsPolicy],
  ['not a race but not modelled: deleting a quorum queue waits for a member that is down', deletesQueueWithMemberDown],
  ['a deadline falls on a step', deadlineAtStep],
  ['a quorum queue may have expired, which it checks only every few seconds', quorumQueueMayExpire],
  ['not a race but a defect: a quorum queue keeps a consumer that has gone', leavesGhostConsumer],
  [
    'not a race but a defect: a policy whose max-age is not text fails with HTTP 500',
    ({ step }) =>
      step.op === 'policy.set' && 'max-age' in step.definition && typeof step.definition['max-age'] !== 'string',
  ],
]);
