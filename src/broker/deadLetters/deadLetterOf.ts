import type { Copy, Death, DeathReason, Message } from '../message';
import type { QueueSettings } from '../policies/types';

const NO_KEYS: readonly string[] = [];

/** The message as it leaves a queue for the dead-letter exchange, or null if there is none. */
export function deadLetterOf(
  { message, queue }: Pick<Copy, 'message' | 'queue'>,
  reason: DeathReason,
  { deadLetterExchange, deadLetterRoutingKey }: QueueSettings,
  nowMs: number,
): Message | null {
  if (!deadLetterExchange) return null;
  return {
    id: message.id,
    publishedMs: message.publishedMs,
    exchange: deadLetterExchange.value,
    routingKey: deadLetterRoutingKey ? deadLetterRoutingKey.value : message.routingKey,
    extraKeys: deadLetterRoutingKey ? NO_KEYS : message.extraKeys,
    bccKeys: message.bccKeys,
    headers: message.headers,
    body: message.body,
    expirationMs: null,
    priority: message.priority,
    persistent: message.persistent,
    replyTo: message.replyTo,
    correlationId: message.correlationId,
    deaths: withDeath(message, queue, reason, nowMs),
    failedDeliveries: message.failedDeliveries,
  };
}

/** Whether it has died in that queue before, with no rejection then or since. */
export function isDeathCycle({ deaths }: Pick<Message, 'deaths'>, target: string): boolean {
  for (const { queue, reason } of deaths) {
    if (reason === 'rejected') return false;
    if (queue === target) return true;
  }
  return false;
}

function withDeath(message: Message, queue: string, reason: DeathReason, nowMs: number): Death[] {
  const { deaths } = message;
  const earlier = deaths.find((death) => death.queue === queue && death.reason === reason);
  const updated: Death[] = [
    {
      queue,
      reason,
      count: earlier ? earlier.count + 1 : 1,
      timeMs: earlier ? earlier.timeMs : nowMs,
      exchange: earlier ? earlier.exchange : message.exchange,
      routingKeys: earlier ? earlier.routingKeys : visibleKeys(message),
      originalExpirationMs: earlier ? earlier.originalExpirationMs : message.expirationMs,
      lastExchange: message.exchange,
      first: earlier ? earlier.first : deaths.length === 0,
    },
  ];
  for (const death of deaths) if (death !== earlier) updated.push(death);
  return updated;
}

/** Each BCC key hides one key of that spelling, even the routing key. */
function visibleKeys({ routingKey, extraKeys, bccKeys }: Message): string[] {
  const keys = extraKeys.length === 0 ? [routingKey] : [routingKey, ...extraKeys];
  for (const hidden of bccKeys) {
    const index = keys.indexOf(hidden);
    if (index >= 0) keys.splice(index, 1);
  }
  return keys;
}
