import type { Setting } from '../../broker/policies/types';
import type { PublishInput } from '../../scenario/schema/publish';
import type { ActionInput } from '../../scenario/schema/script';
import type { Example } from '../search/messageClasses';
import { Arrivals, type Arrival } from './Arrivals';
import type { Design } from './Design';
import type { Demonstration, Step } from './finding';

/** A demonstration that needs more script actions than this is not offered. */
export const MAX_REPEATS = 50;
const MAX_BODY_BYTES = 2000;

export function publishOf(exchange: string, { key, headers }: Example): PublishInput {
  return { exchange, routing_key: key, ...(headers.size > 0 && { headers }) };
}

export function publishing(publish: PublishInput): Demonstration {
  return { steps: [{ afterMs: 0, action: { publish } }], harmAfterMs: 0 };
}

/** Nothing where no client could publish to that exchange. */
export function sending(design: Design, exchange: string, message: Example): Demonstration | undefined {
  const view = design.broker.exchange(exchange);
  return view && !view.internal ? publishing(publishOf(exchange, message)) : undefined;
}

/** After a hop, other copies of the message may be ahead of the one that matters, so all of them are rejected. */
function rejections(queues: readonly string[]): ActionInput[] {
  return queues.map((queue, hops) => ({ get: { queue, do: 'reject', count: hops > 0 ? 2 ** hops : undefined } }));
}

/** The simplest message that reaches a queue. Failing all else, its name through the default exchange does. */
export function anyArrival(design: Design, queue: string): Arrival {
  const first = design.search(queue, (budget) => new Arrivals(design, budget).intoQueue(queue, []).find(() => true));
  return first ?? byName(queue);
}

export function byName(queue: string): Arrival {
  const message = { key: queue, headers: new Map() };
  return { message, publish: { ...message, exchange: '' }, via: [] };
}

/** The actions that take a message to where it arrives. */
export function deliver({ publish, via }: Arrival, properties: PublishInput = {}): ActionInput[] {
  return [{ publish: { ...publishOf(publish.exchange, publish), ...properties } }, ...rejections(via)];
}

export function repeated(times: number, actions: readonly ActionInput[]): ActionInput[] {
  return Array.from({ length: times }, () => actions).flat();
}

export function deliverAndReject(arrival: Arrival, queue: string): ActionInput[] {
  return deliver({ ...arrival, via: [...arrival.via, queue] });
}

/** Plays the actions with the queues to themselves: emptied first, and their consumers paused until the harm is done. */
export function undisturbed(
  design: Design,
  queues: readonly string[],
  actions: readonly ActionInput[],
  harmAfterMs = 0,
): Demonstration {
  const consumers = new Set(queues.flatMap((queue) => design.consumersOf.get(queue).map(({ name }) => name)));
  const opening: ActionInput[] = [
    ...Array.from(consumers, (name) => ({ pause_consumer: name })),
    ...Array.from(new Set(queues), (purge) => ({ purge })),
    ...actions,
  ];
  const steps: Step[] = [
    ...opening.map((action) => ({ afterMs: 0, action })),
    ...Array.from(consumers, (name) => ({ afterMs: harmAfterMs + 1, action: { resume_consumer: name } })),
  ];
  return { steps, harmAfterMs };
}

export function rejection(design: Design, queue: string, arrival: Arrival): Demonstration {
  return undisturbed(design, [...arrival.via, queue], deliverAndReject(arrival, queue));
}

export function deathBy(
  design: Design,
  queue: string,
  { key, value }: Setting<number>,
  victim?: Arrival,
): Demonstration | undefined {
  if (key !== 'message-ttl' && value > (key === 'max-length-bytes' ? MAX_BODY_BYTES : MAX_REPEATS)) return undefined;
  const arrival = victim ?? anyArrival(design, queue);
  const play = (actions: ActionInput[], harmAfterMs?: number): Demonstration =>
    undisturbed(design, [...arrival.via, queue], actions, harmAfterMs);
  if (key === 'message-ttl') return play(deliver(arrival), value);
  if (key === 'max-length') return play(repeated(value + 1, deliver(arrival)));
  if (key === 'max-length-bytes') return play(deliver(arrival, { body: 'x'.repeat(value + 1) }));
  return play([...deliver(arrival), ...repeated(value + 1, [{ get: { queue, do: 'requeue' } }])]);
}
