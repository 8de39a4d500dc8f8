import { ConsumerClient } from '../../simulation/clients/ConsumerClient';
import { ProducerClient } from '../../simulation/clients/ProducerClient';
import type { Run } from '../../simulation/Run';
import type { World } from '../../simulation/World';
import type { ConsumerView, Frame, ProducerView, QueueView, TopologyView } from '../frame';
import { topologyView } from './topologyView';
import { consumerView, producerView, queueView } from './views';

export type Snapshot = Omit<Frame, 'journeys' | 'progress' | 'pausedBy'>;

/** Remembers what the page has been sent, so that a frame holds only what is new. */
export class FrameMaker {
  private epoch = 0;
  /** Each queue's event count when it was last sent. */
  private readonly queues = new Map<string, number>();
  /** Each client's view when it was last sent, as JSON. */
  private readonly consumers = new Map<string, string>();
  private readonly producers = new Map<string, string>();
  private events = -1;
  private topologyEvent = -1;

  /** The run has jumped, so the page starts afresh. */
  jumped(): void {
    this.epoch++;
    this.events = -1;
    this.queues.clear();
    this.consumers.clear();
    this.producers.clear();
  }

  /** From here on, an event's number may stand for something else than it did. */
  rewritten(fromEvent: number): void {
    if (this.topologyEvent >= fromEvent) this.topologyEvent = -1;
  }

  snapshot(run: Run): Snapshot {
    const { world } = run;
    const { counts, misses, storms } = world.ledger;
    const topology = this.newTopology(run);
    const changed = world.events !== this.events;
    const queues = this.queueChanges(world, topology !== undefined || this.events === -1);
    const unroutable = (misses.get('unroutable') ?? 0) + (misses.get('returned') ?? 0);
    this.events = world.events;
    return {
      epoch: this.epoch,
      timeMs: world.timeMs,
      horizonMs: run.horizonMs,
      queues,
      ...(changed ? this.clientChanges(world) : { consumers: new Map(), producers: new Map() }),
      topology,
      totals: {
        published: counts.published,
        unroutable,
        refused: counts.missed - unroutable,
        deadLettered: counts.deadLettered,
        lost: counts.lost,
      },
      storms: storms.raging(world.timeMs),
      halted: world.halted ?? undefined,
    };
  }

  private newTopology(run: Run): TopologyView | undefined {
    if (run.world.topologyEvent === this.topologyEvent) return undefined;
    this.topologyEvent = run.world.topologyEvent;
    return topologyView(run);
  }

  private queueChanges({ broker, ledger }: World, all: boolean): Map<string, QueueView | null> {
    const names = all
      ? new Set([...this.queues.keys(), ...broker.queues().map(({ name }) => name)])
      : ledger.queues.keys();
    const changes = new Map<string, QueueView | null>();
    for (const name of names) {
      const events = ledger.queues.get(name)?.events ?? 0;
      if (!all && this.queues.get(name) === events) continue;
      this.queues.set(name, events);
      changes.set(name, queueView(broker, name));
    }
    return changes;
  }

  private clientChanges(world: World): Pick<Frame, 'consumers' | 'producers'> {
    const consumers = new Map<string, ConsumerView>();
    const producers = new Map<string, ProducerView>();
    const groups = new Map<string, ConsumerClient[]>();
    for (const client of world.clients) {
      const { name } = client.ref;
      if (client instanceof ProducerClient) noteChange(this.producers, producers, name, producerView(world, client));
      if (client instanceof ConsumerClient) groups.getOrInsert(name, []).push(client);
    }
    for (const [name, instances] of groups) noteChange(this.consumers, consumers, name, consumerView(world, instances));
    return { consumers, producers };
  }
}

function noteChange<View>(sent: Map<string, string>, changes: Map<string, View>, name: string, view: View): void {
  const text = JSON.stringify(view);
  if (sent.get(name) === text) return;
  sent.set(name, text);
  changes.set(name, view);
}
