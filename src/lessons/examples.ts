import failover from './examples/failover.jsonc?raw';
import logRouting from './examples/log-routing.jsonc?raw';
import orderEvents from './examples/order-events.jsonc?raw';
import priority from './examples/priority.jsonc?raw';
import publishSubscribe from './examples/publish-subscribe.jsonc?raw';
import requestReply from './examples/request-reply.jsonc?raw';
import retryWithBackOff from './examples/retry-with-back-off.jsonc?raw';
import workQueue from './examples/work-queue.jsonc?raw';

/** The scenarios' texts, in the gallery's order. */
export const EXAMPLES = {
  workQueue,
  publishSubscribe,
  logRouting,
  orderEvents,
  requestReply,
  retryWithBackOff,
  priority,
  failover,
} as const;
