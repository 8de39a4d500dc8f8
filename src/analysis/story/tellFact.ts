import type { RunEvent } from '../../simulation/events';
import type { ScriptStep } from '../../simulation/script/steps';
import { prose, queueName, sentences, type Prose } from '../prose';
import { abandonedStep, ackStep, deliveryStep, handledStep, ignoredAckStep, requeueStep } from './consumerSteps';
import { deathStep, heldStep, lossStep } from './deathSteps';
import {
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
  /** A publish by hand is always confirmed, which is worth a step only when something went wrong or took time. */
  readonly byHand: boolean;
}

export function tellFact(fact: Fact, circumstances: Circumstances): Step | Step[] {
  const { event, timeMs } = fact;
  const as = <Event extends RunEvent>(narrowed: Event): Fact<Event> => ({ ...fact, event: narrowed });
  switch (event.type) {
    case 'routed':
      return routingSteps(fact);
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
      return circumstances.byHand && event.ack ? [] : confirmedStep(as(event), circumstances.queues);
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

function revivalStep(queue: string, timeMs: number): Step {
  const text = prose`It had been acked, but the node crashed before writing the ack to disk, so the queue recovered it.`;
  return { timeMs, tone: 'warn', title: prose`Back in ${queueName(queue)}`, text };
}
