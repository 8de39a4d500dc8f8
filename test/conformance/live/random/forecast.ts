import type { BrokerEvent } from '../../../../src/broker/events';
import type { Forecast } from '../player/Barrier';
import type { Rehearsed } from './races';

const MOST_COMMITS = 5;
const UNANSWERED_STEP = /^(ack|nack|reject|cancel|policy\..*)$/;
const BACKGROUND_EVENTS = new Set(['died', 'requeued', 'channel-closed']);

/** Undefined where the real broker's delay is too uncertain to forecast. */
export function forecastOf({ step, events, broker }: Rehearsed): Forecast | undefined {
  if (step.op === 'wait') return { eventful: false, commits: 0, arrivals: events.filter(isArrival).length };
  if (events.some(takesItsTime)) return undefined;
  const eventful =
    step.op !== 'drain' && (UNANSWERED_STEP.test(step.op) || events.some(({ type }) => BACKGROUND_EVENTS.has(type)));
  const hasQuorum = broker.queues().some(({ type }) => type === 'quorum');
  const hops = events.filter(({ type }) => type === 'dead-lettered').length;
  const autoAcks = events.some((event) => isArrival(event) && event.type === 'delivered' && event.autoAck);
  const commits = hasQuorum ? Math.min(Number(eventful) + hops + Number(autoAcks), MOST_COMMITS) : 0;
  return { eventful, commits, arrivals: events.filter(isArrival).length };
}

function isArrival(event: BrokerEvent): boolean {
  return event.type === 'consumer-cancelled' || (event.type === 'delivered' && event.consumerTag !== null);
}

function takesItsTime(event: BrokerEvent): boolean {
  return (
    event.type === 'connection-closed' ||
    event.type === 'queue-deleted' ||
    (event.type === 'died' && event.reason === 'expired')
  );
}
