import type { Broker } from '../../broker/Broker';
import type { RunEvent } from '../../simulation/events';
import type { ScriptStep } from '../../simulation/script/steps';
import { prose, queueName, sentences, type Prose } from '../prose';
import { abandonedStep, ackStep, deliveryStep, handledStep, ignoredAckStep, requeueStep } from './consumerSteps';
import { deathStep, heldStep, lossStep } from './deathSteps';
import {
  blockedStep,
  confirmedStep,
  delayedStep,
  derivedStep,
  discardedStep,
  refusedStep,
  routingSteps,
  stalledStep,
  unroutableStep,
} from './publishSteps';
import type { Fact } from './Recorder';
import type { Step } from './story';
import { outagesSurvived, pastWait } from './waitCause';

/** What a step may need to know beyond its own fact. */
export interface Circumstances {
  /** The actions done so far. */
  readonly actions: readonly ScriptStep[];
  /** How many queues the publish was routed to. */
  readonly queues: number;
  readonly tellsConfirm: boolean;
  /** The publish was not routed at once. */
  readonly blocked: boolean;
  readonly broker: Broker;
}

export function tellFact(fact: Fact, circumstances: Circumstances): Step | Step[] {
  const { event, timeMs } = fact;
  const as = <Event extends RunEvent>(narrowed: Event): Fact<Event> => ({ ...fact, event: narrowed });
  switch (event.type) {
    case 'published':
      return circumstances.blocked ? blockedStep(fact) : [];
    case 'routed':
      return routingSteps(as(event), (exchange) => outlivedRestart(exchange, timeMs, circumstances));
    case 'unroutable':
      return unroutableStep(as(event));
    case 'discarded':
      return discardedStep(as(event));
    case 'delayed':
      return delayedStep(as(event));
    case 'stalled':
      return stalledStep(as(event));
    case 'refused':
      return refusedStep(as(event));
    case 'confirmed':
      return !circumstances.tellsConfirm && event.ack ? [] : confirmedStep(as(event), circumstances.queues);
    case 'derived':
      return derivedStep(as(event));
    case 'enqueued':
      return event.origin === 'forgotten-ack' ? revivalStep(event.copy.queue, timeMs) : [];
    case 'delivered':
      return deliveryStep(as(event), waiting(fact, circumstances));
    case 'handled':
      return handledStep(as(event));
    case 'acked':
      return ackStep(as(event));
    case 'ack-ignored':
      return ignoredAckStep(as(event));
    case 'abandoned':
      return abandonedStep(as(event));
    case 'requeued':
      return requeueStep(as(event));
    case 'died':
      return deathStep(as(event), waiting(fact, circumstances));
    case 'held':
      return heldStep(as(event));
    case 'lost':
      return lossStep(as(event), sentences(fact.wait ? pastWait(fact.wait, timeMs) : null));
    default:
      return [];
  }
}

function waiting({ wait, timeMs }: Fact, { actions }: Circumstances): Prose {
  return wait ? sentences(pastWait(wait, timeMs), outagesSurvived(wait, timeMs, actions)) : [];
}

function outlivedRestart(exchange: string, timeMs: number, { broker, actions }: Circumstances): boolean {
  if (broker.exchange(exchange)?.durable !== false || broker.nodes().length > 1) return false;
  const last = actions.findLast(
    ({ action }) =>
      action.at <= timeMs &&
      (action.kind === 'start_node' ||
        (action.kind === 'declare_exchange' && action.declare_exchange.name === exchange)),
  );
  return last?.action.kind === 'start_node';
}

function revivalStep(queue: string, timeMs: number): Step {
  const text = prose`It had been acked, but the node crashed before writing the ack to disk, so the queue recovered it.`;
  return { timeMs, tone: 'warn', title: prose`Back in ${queueName(queue)}`, text };
}
