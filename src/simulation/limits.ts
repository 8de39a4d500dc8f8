/** A run halts at any of these, so that a scenario from a stranger cannot exhaust the browser. */
export const RUN_LIMITS = {
  /** In queues, on their way into one, and in consumers' hands, together. */
  waitingMessages: 2_000_000,
  events: 200_000_000,
  eventsAtOneInstant: 20_000_000,
  /** Producers and consumer instances together. */
  clients: 200_000,
} as const;

const millions = (count: number): string => `${count / 1e6} million`;

export const HALT_REASONS = {
  waitingMessages: `More than ${millions(RUN_LIMITS.waitingMessages)} messages are waiting, which is Warren's limit. Slow the producers, add consumers, or give the queues a length limit or a TTL.`,
  events: `The run has reached Warren's limit of ${millions(RUN_LIMITS.events)} events. Restart it, or go back in time.`,
  eventsAtOneInstant: `More than ${millions(RUN_LIMITS.eventsAtOneInstant)} events happened in one millisecond, which is Warren's limit. Make the bursts smaller.`,
  clients: `The scenario has more than ${RUN_LIMITS.clients / 1000} thousand producers and consumer instances, which is Warren's limit. Use fewer instances.`,
  deadLetters:
    'Dead letters multiplied without end at one instant. Look for a dead-letter exchange that leads back to several of the queues that use it.',
} as const;
