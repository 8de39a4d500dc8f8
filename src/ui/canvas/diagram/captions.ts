import { formatDuration } from '../../../scenario/duration';
import type { Consumer, Rule } from '../../../scenario/schema/consumer';
import type { Producer } from '../../../scenario/schema/producer';
import type { Exchange, Queue } from '../../../scenario/schema/topology';
import type { QueueSummary } from '../../../worker/frame';
import type { Glyph } from './graph';

export interface Look {
  readonly caption: string;
  readonly glyph: Glyph;
}

const STANDARD_TYPES = ['direct', 'fanout', 'topic', 'headers'] as const;
const QUORUM_DEFAULT_DELIVERY_LIMIT = 20;

const RULE_VERBS: Record<Rule['do'], string> = {
  ack: 'acks',
  requeue: 'requeues',
  reject: 'rejects',
  republish: 'republishes',
  reply: 'replies',
  crash: 'crashes',
  hold: 'holds',
  ack_twice: 'acks twice',
  throw: 'throws',
};

function phrases(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function producerLook({ rate, every, burst, random }: Producer): Look {
  const about = random ? '~' : '';
  const size = burst > 1 && `bursts of ${burst}`;
  if (rate !== undefined) return { glyph: 'producer', caption: phrases(`${about}${rate} per second`, size) };
  if (every !== undefined)
    return { glyph: 'producer', caption: phrases(`every ${about}${formatDuration(every)}`, size) };
  return { glyph: 'producer', caption: burst > 1 ? `sends ${burst} once` : 'sends once' };
}

export function exchangeLook({
  type,
  internal,
  arguments: settings,
}: Pick<Exchange, 'type'> & Partial<Exchange>): Look {
  const standard = STANDARD_TYPES.find((candidate) => candidate === type);
  if (standard) return { glyph: standard, caption: phrases(type, internal && 'internal') };
  if (type === 'x-consistent-hash') return { glyph: 'plugin', caption: 'consistent hash · not RabbitMQ’s own' };
  if (type !== 'x-delayed-message') return { glyph: 'plugin', caption: phrases('not simulated', type) };
  const routing = settings?.get('x-delayed-type');
  return { glyph: 'timer', caption: phrases('delayed', typeof routing === 'string' && routing) };
}

/** Until the run has said what policies make of a queue, its own arguments are the best guess. */
export function summaryFromArguments({ arguments: settings }: Queue): QueueSummary {
  const number = (key: string): number | null => {
    const value = settings.get(key);
    return typeof value === 'number' ? value : null;
  };
  const type = settings.get('x-queue-type');
  return {
    type: type === 'quorum' || type === 'stream' ? type : 'classic',
    ttlMs: number('x-message-ttl'),
    maxLength: number('x-max-length'),
    deliveryLimit: number('x-delivery-limit'),
    maxPriority: number('x-max-priority'),
    policy: null,
  };
}

export function queueLook({ type, ttlMs, maxLength, deliveryLimit, maxPriority }: QueueSummary): Look {
  const caption = phrases(
    type,
    ttlMs !== null && `TTL ${formatDuration(ttlMs)}`,
    maxLength !== null && `max ${maxLength}`,
    deliveryLimit !== null && deliveryLimit !== QUORUM_DEFAULT_DELIVERY_LIMIT && `delivery limit ${deliveryLimit}`,
    maxPriority !== null && `priority 0–${maxPriority}`,
  );
  if (type === 'stream') return { glyph: 'stream', caption };
  return { glyph: ttlMs === null ? 'queue' : 'timer', caption };
}

export function consumerLook({ rules, ack, prefetch, processing_time: time, spring }: Consumer): Look {
  const unusual = rules.find((rule) => rule.do !== 'ack');
  const pace = typeof time === 'number' ? formatDuration(time) : time.map(formatDuration).join('–');
  const intake = ack === 'auto' ? 'auto ack' : `prefetch ${prefetch || '∞'}`;
  return {
    glyph: 'consumer',
    caption: phrases(spring && 'Spring', unusual ? describeRule(unusual) : intake, !spring && pace),
  };
}

function describeRule({ do: outcome, when }: Rule): string {
  const { probability, headers, ...conditions } = when;
  const verb = RULE_VERBS[outcome];
  if (headers.size > 0 || Object.values(conditions).some((value) => value !== undefined)) return `${verb} some`;
  return probability === undefined ? verb : `${verb} ${Math.round(probability * 100)}%`;
}
