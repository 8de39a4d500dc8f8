import type { QueueView, Survival } from '../../broker/views';
import { countOf } from '../../scenario/countOf';
import type { NodeId } from '../../scenario/graphIds';
import type { World } from '../../simulation/World';
import { clientLinks } from './clientLinks';

export interface Outage {
  readonly node: string;
  readonly how: 'stop' | 'crash';
}

export interface QueueForecast {
  readonly queue: string;
  /** False when the outage would change nothing for it. */
  readonly affected: boolean;
  readonly tone: 'good' | 'warn' | 'bad';
  /** Such as "Queue kept, 2 messages stay, 3 lost". */
  readonly text: string;
}

export interface Forecast extends Outage {
  readonly queues: readonly QueueForecast[];
  /** Those that tutorials expect to be lost. */
  readonly transientExchanges: readonly string[];
  readonly disconnected: readonly NodeId[];
  readonly summary: string;
  readonly reasons: readonly string[];
}

interface Case extends Survival, Outage {
  readonly before: QueueView;
  readonly isMember: boolean;
  readonly isClassic: boolean;
  /** No node would be left to serve anyone, so being unavailable goes without saying. */
  readonly isAlone: boolean;
}

const REASONS: readonly (readonly [applies: (queue: Case) => boolean, sentence: string])[] = [
  [
    ({ queueKept, before }) => !queueKept && before.owner !== null,
    'An exclusive queue goes with its connection, even if declared durable.',
  ],
  [
    ({ queueKept, before }) => !queueKept && before.owner === null && !before.durable,
    'A transient queue is lost with its bindings and even its persistent messages.',
  ],
  [
    ({ queueKept, before }) => !queueKept && before.autoDelete && before.durable,
    'An auto-delete queue goes when its last consumer is disconnected.',
  ],
  [({ lost }) => lost.has('transient-message'), 'A durable classic queue keeps only persistent messages.'],
  [({ lost }) => lost.has('unflushed'), 'Messages just published without confirms are not on disk yet.'],
  [({ revived }) => revived > 0, 'The latest acks are not on disk yet, so their messages come back.'],
  [(queue) => queue.redelivered > 0 && !flagsAll(queue), 'Unacked messages are requeued and flagged as redelivered.'],
  [
    (queue) => queue.redelivered > 0 && flagsAll(queue),
    'After a crash a classic queue flags all it recovers as redelivered.',
  ],
  [
    ({ isMember, isClassic, isAlone, queueKept }) => isMember && isClassic && !isAlone && queueKept,
    'A classic queue is away until its home returns: publishes are nacked or silently lost, and consumers are cancelled.',
  ],
  [
    ({ before, node, available }) => before.leader === node && available,
    'A majority of replicas is left, so they elect a leader and lose nothing.',
  ],
  [
    ({ isMember, isClassic, isAlone, available }) => isMember && !isClassic && !isAlone && !available,
    'Without a majority of replicas, publishes get neither ack nor nack until it is back.',
  ],
  [
    ({ isClassic, isAlone, kept }) => !isClassic && isAlone && kept > 0,
    'Quorum queues and streams keep every message, persistent or not.',
  ],
];

const TRANSIENT_EXCHANGE =
  'A transient exchange survives in 4.2, whatever tutorials say. With the older Mnesia store it was lost with its bindings.';

function flagsAll({ isMember, isClassic, how }: Case): boolean {
  return isMember && isClassic && how === 'crash';
}

function lostOf({ lost }: Survival): number {
  return [...lost.values()].reduce((sum, count) => sum + count, 0);
}

function verdictOf({ available, isAlone, before, node }: Case): string {
  if (!available) return isAlone ? 'Queue kept' : 'Unavailable';
  return before.leader === node ? 'New leader' : 'Carries on';
}

function textOf(queue: Case): string {
  const { kept, redelivered, revived, queueKept } = queue;
  const lost = lostOf(queue);
  if (!queueKept) return lost > 0 ? `Queue lost, with ${countOf(lost, 'message')}` : 'Queue lost';
  const flagged = redelivered > 0 ? ` (${redelivered.toLocaleString('en')} redelivered)` : '';
  const fates: [count: number, fate: string][] = [
    [kept, `${kept === 1 ? 'stays' : 'stay'}${flagged}`],
    [lost, 'lost'],
    [revived, 'back after an ack'],
  ];
  const figures = fates
    .filter(([count]) => count > 0)
    .map(([count, fate], place) => `${place === 0 ? countOf(count, 'message') : count.toLocaleString('en')} ${fate}`);
  return [verdictOf(queue), ...figures].join(', ');
}

function queueForecast(queue: Case): QueueForecast {
  const { redelivered, revived, queueKept, available, isAlone, isMember } = queue;
  const loses = !queueKept || lostOf(queue) > 0;
  const isUnsettled = revived > 0 || !(available || isAlone);
  return {
    queue: queue.queue,
    affected: isMember || loses || redelivered > 0,
    tone: loses ? 'bad' : isUnsettled ? 'warn' : 'good',
    text: textOf(queue),
  };
}

function summaryOf(cases: readonly Case[], disconnected: number): string {
  const queues = cases.filter(({ queueKept }) => !queueKept).length;
  const messages = cases.reduce((sum, queue) => sum + lostOf(queue), 0);
  const losses = [queues > 0 && countOf(queues, 'queue'), messages > 0 && countOf(messages, 'message')].filter(Boolean);
  const clients = disconnected > 0 ? `, and ${countOf(disconnected, 'client')} disconnected` : '';
  return `${losses.join(' and ') || 'Nothing'} would be lost${clients}.`;
}

export function forecastOf(world: World, { node, how }: Outage): Forecast {
  const { broker } = world;
  const isAlone = world.design.nodes.length === 1;
  const cases = broker.survival(node, how).map((survival): Case => {
    const before = broker.queue(survival.queue)!;
    const isMember = before.members.includes(node);
    return { ...survival, node, how, before, isMember, isAlone, isClassic: before.type === 'classic' };
  });
  const links = clientLinks(world).flatMap((connection) => (connection.node === node ? connection.links : []));
  const disconnected = [...new Set(links.map(({ client }) => client))];
  // In a cluster the other nodes always kept it, so there is no surprise to explain.
  const transientExchanges = broker.exchanges().flatMap(({ name, durable }) => (isAlone && !durable ? name : []));
  const reasons = REASONS.flatMap(([applies, sentence]) => (cases.some(applies) ? sentence : []));
  if (transientExchanges.length > 0) reasons.push(TRANSIENT_EXCHANGE);
  const summary = summaryOf(cases, disconnected.length);
  return { node, how, queues: cases.map(queueForecast), transientExchanges, disconnected, summary, reasons };
}
