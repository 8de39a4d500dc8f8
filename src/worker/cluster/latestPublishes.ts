import type { Broker } from '../../broker/Broker';
import type { Message } from '../../broker/message';
import type { NodeView } from '../../broker/views';
import type { Run } from '../../simulation/Run';

/** Two, so that a checkpoint just taken does not hide the publish before it. */
const STRETCHES_READ = 2;

/** How far the latest publish to a queue has got. */
export interface LatestPublish {
  readonly message: number;
  readonly routingKey: string;
  readonly state: 'stored' | 'stalled' | 'full' | 'unavailable';
  /** The nodes that stored it, the leader first. */
  readonly storedOn: readonly string[];
  /** Null while no confirm has been sent, and for a publisher that asked for none. */
  readonly answer: 'ack' | 'nack' | null;
}

function replicasInReach(broker: Broker, nodes: readonly NodeView[], queue: string): string[] {
  const { leader, members } = broker.queue(queue)!;
  const side = nodes.find(({ name }) => name === leader)?.side;
  const follows = ({ name, ...node }: NodeView): boolean =>
    name !== leader && members.includes(name) && node.state === 'running' && node.side === side;
  return [leader!, ...nodes.filter(follows).map(({ name }) => name)];
}

export function latestPublishes(run: Run, queues: ReadonlySet<string>): Map<string, LatestPublish> {
  const latest = new Map<string, Omit<LatestPublish, 'answer'>>();
  const answers = new Map<number, LatestPublish['answer']>();
  const note = (queue: string, { id, routingKey }: Message, state: LatestPublish['state'], storedOn: string[] = []) => {
    if (queues.has(queue)) latest.set(queue, { message: id, routingKey, state, storedOn });
  };
  for (const stretch of run.stretches().slice(-STRETCHES_READ)) {
    let nodes = stretch.world.broker.nodes();
    run.replayStretch(stretch, (event, { broker }) => {
      if (event.type === 'node-changed' || event.type === 'network-changed') nodes = broker.nodes();
      else if (event.type === 'confirmed') answers.set(event.message.id, event.ack ? 'ack' : 'nack');
      else if (event.type === 'stalled') note(event.queue, event.message, 'stalled');
      else if (event.type === 'refused' && event.parent === null && event.reason !== 'cycle') {
        note(event.queue, event.message, event.reason);
      } else if (event.type === 'enqueued' && event.origin === 'publish' && queues.has(event.copy.queue)) {
        note(event.copy.queue, event.copy.message, 'stored', replicasInReach(broker, nodes, event.copy.queue));
      }
    });
  }
  return new Map(
    Array.from(latest, ([queue, publish]) => [queue, { ...publish, answer: answers.get(publish.message) ?? null }]),
  );
}
