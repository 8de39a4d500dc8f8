import type { Died, EventOf } from '../../broker/events';
import type { Copy, Message } from '../../broker/message';
import { edgeId, nodeId, type Edge, type NodeId } from '../../scenario/graphIds';
import { edgeOf } from '../../simulation/design/edges';
import type { ClientRef, RunEvent } from '../../simulation/events';
import { missOf } from '../../simulation/ledger/Ledger';
import { DEATH_WORDS, LOSS_WORDS, MISS_WORDS } from '../../simulation/ledger/wording';
import type { World } from '../../simulation/World';
import type { Hop } from '../frame';

type Draft = { -readonly [Field in keyof Hop]: Hop[Field] };

/** Where a message or a copy has got to, and the stage at which it can move on. */
interface Spot {
  readonly node: NodeId | null;
  readonly stage: number;
}

/** A message on its way through exchanges. */
interface Passage {
  /** The hop that brings it to each exchange or queue. */
  readonly arrivals: Map<NodeId, Draft>;
  end: Spot;
}

function clientNode({ kind, name }: ClientRef): NodeId | null {
  return kind === 'script' ? null : nodeId(kind, name);
}

/** Turns the events of one step into hops. */
export class JourneyTracer {
  readonly hops: Draft[] = [];
  private readonly senders = new Map<number, NodeId | null>();
  private readonly copies = new Map<number, Spot>();
  private readonly deaths = new Map<number, Died>();
  /** By the id of the dying copy, or by the negated id of a published message. */
  private readonly passages = new Map<number, Passage>();

  constructor(private readonly maxHops: number) {}

  observe(event: RunEvent, world: World): void {
    if (this.hops.length >= this.maxHops) return;
    switch (event.type) {
      case 'published':
        this.senders.set(event.message.id, clientNode(world.clientOf(event.channel)));
        return;
      case 'routed':
        return this.route(event);
      case 'unroutable':
      case 'refused':
      case 'discarded':
        return this.miss(event);
      case 'enqueued': {
        const { copy } = event;
        const arrival = this.passages.get(copy.parent ?? -copy.message.id)?.arrivals.get(nodeId('queue', copy.queue));
        if (!arrival) return;
        arrival.copy = copy.id;
        this.copies.set(copy.id, { node: arrival.to, stage: arrival.stage + 1 });
        return;
      }
      case 'delivered':
        return this.carry('deliver', event.copy, clientNode(world.clientOf(event.channel)));
      case 'handled':
        this.copies.set(event.copy.id, { node: clientNode(event.client), stage: 0 });
        return;
      case 'requeued':
        return this.carry('requeue', event.copy, clientNode(world.clientOf(event.channel)));
      case 'acked':
        return this.stay('ack', event.copy);
      case 'died':
        return this.die(event);
      case 'lost': {
        const death = this.deaths.get(event.copy.id);
        const label = `${death ? `${DEATH_WORDS[death.reason]}: ` : ''}${LOSS_WORDS[event.reason]}`;
        return this.stay('drop', event.copy, label, this.passages.get(event.copy.id)?.end);
      }
      case 'abandoned':
        return this.stay('drop', event.copy, LOSS_WORDS[event.reason], { node: clientNode(event.client), stage: 0 });
      default:
    }
  }

  private add(kind: Hop['kind'], message: Message, from: Spot, to: NodeId, rest: Partial<Hop> = {}): Draft {
    const { id, routingKey } = message;
    const hop = {
      kind,
      stage: from.stage,
      message: id,
      copy: null,
      routingKey,
      from: from.node,
      to,
      edge: null,
      ...rest,
    };
    this.hops.push(hop);
    return hop;
  }

  private spotOf(copy: Copy): Spot {
    return this.copies.get(copy.id) ?? { node: nodeId('queue', copy.queue), stage: 0 };
  }

  private stay(kind: Hop['kind'], copy: Copy, label?: string, spot = this.spotOf(copy)): void {
    const node = spot.node ?? nodeId('queue', copy.queue);
    this.add(kind, copy.message, { node, stage: spot.stage }, node, { copy: copy.id, label });
    this.copies.set(copy.id, { node, stage: spot.stage + 1 });
  }

  /** Along the line between a queue and a consumer, either way. */
  private carry(kind: 'deliver' | 'requeue', copy: Copy, consumer: NodeId | null, label?: string): void {
    if (consumer === null) return;
    const queue = nodeId('queue', copy.queue);
    const [from, to] = kind === 'deliver' ? [queue, consumer] : [consumer, queue];
    const { stage } = this.spotOf(copy);
    const edge = edgeId({ kind: 'consume', from: queue, to: consumer });
    this.add(kind, copy.message, { node: from, stage }, to, { copy: copy.id, edge, label });
    this.copies.set(copy.id, { node: to, stage: stage + 1 });
  }

  private die(event: Died): void {
    const { copy, reason } = event;
    const { node } = this.spotOf(copy);
    this.deaths.set(copy.id, event);
    if (node !== nodeId('queue', copy.queue)) this.carry('requeue', copy, node, DEATH_WORDS[reason]);
    if (reason === 'expired') this.stay('expire', copy, DEATH_WORDS.expired);
  }

  private route({ message, parent, route }: EventOf<'routed'>): void {
    const death = parent === null ? undefined : this.deaths.get(parent);
    const start = death ? this.spotOf(death.copy) : { node: this.senders.get(message.id) ?? null, stage: 0 };
    const passage: Passage = { arrivals: new Map(), end: start };
    this.passages.set(parent ?? -message.id, passage);

    const travel = (from: Spot, to: NodeId, edge: Edge | null, kind: Hop['kind'], label?: string): void => {
      if (this.hops.length >= this.maxHops) return;
      const hop = this.add(kind, message, from, to, { edge: edge && edgeId(edge), label });
      if (!passage.arrivals.has(to)) passage.arrivals.set(to, hop);
      passage.end = { node: to, stage: from.stage + 1 };
    };
    const enter = (to: NodeId): void => {
      const kind = death ? 'dead-letter' : 'publish';
      travel(start, to, start.node && { kind, from: start.node, to }, kind, death && DEATH_WORDS[death.reason]);
    };

    for (const [place, { exchange, bindings, alternate }] of route.steps.entries()) {
      const node = nodeId('exchange', exchange);
      if (exchange === '') {
        for (const { destination } of bindings) enter(nodeId('queue', destination));
        continue;
      }
      if (place === 0) enter(node);
      const here = { node, stage: (passage.arrivals.get(node)?.stage ?? 0) + 1 };
      for (const edge of bindings.slice(0, this.maxHops).map(edgeOf)) travel(here, edge.to, edge, 'route');
      if (alternate && route.steps.some((step) => step.exchange === alternate)) {
        const to = nodeId('exchange', alternate);
        travel(here, to, { kind: 'alternate', from: node, to }, 'route');
      }
    }
  }

  private miss(event: EventOf<'unroutable' | 'refused' | 'discarded'>): void {
    const miss = missOf(event);
    if (!miss) return;
    const { message } = event;
    const passage = this.passages.get(-message.id);
    const arrival = event.type === 'refused' ? passage?.arrivals.get(nodeId('queue', event.queue)) : undefined;
    const sender = this.senders.get(message.id) ?? null;
    const spot = arrival
      ? { node: arrival.to, stage: arrival.stage + 1 }
      : (passage?.end ?? { node: sender, stage: 0 });
    if (spot.node === null) return;
    const label = (event.type === 'discarded' && event.error?.text) || MISS_WORDS[miss];
    if (miss === 'returned' && sender !== null && sender !== spot.node) {
      const edge = edgeId({ kind: 'publish', from: sender, to: spot.node });
      this.add('return', message, spot, sender, { edge, label });
    } else {
      this.add('drop', message, spot, spot.node, { label });
    }
  }
}
