import type { Channel } from './channels/Channel';
import type { Command } from './channels/commands';
import type { Connection } from './channels/Connection';
import type { Cluster } from './cluster/Cluster';
import { Deque } from './collections/Deque';
import { Schedule } from './collections/Schedule';
import { SharedTable } from './collections/SharedTable';
import type { DelayedMessage } from './distribution';
import type { EventSink, LossReason, Place } from './events';
import type { Copy, Message } from './message';
import type { Queue } from './queues/Queue';
import { Topology } from './topology/Topology';

/** Something to do later, on the worklist or on a timer. One that has been overtaken by events does nothing. */
export type Task =
  | { readonly kind: 'dead-letter'; readonly copy: Copy; readonly message: Message; readonly node: string }
  | { readonly kind: 'wake'; readonly queue: number; readonly dueMs: number }
  | { readonly kind: 'check-consumer-timeout' | 'resume-channel'; readonly channel: number }
  | { readonly kind: 'wait-over'; readonly channel: number; readonly command: Command }
  | { readonly kind: 'first-publish-over'; readonly queue: number }
  | { readonly kind: 'election' }
  | { readonly kind: 'boot-over'; readonly node: string }
  | DelayedMessage;

/** All of a broker's state. Its parts refer to each other by id, so that each can be copied without the rest. */
export class Core {
  nowMs = 0;
  nextMessageId = 1;
  nextCopyId = 1;
  serverNamedQueues = 0;
  topologyVersion = 0;
  queues = new SharedTable<Queue>();
  channels = new SharedTable<Channel>();
  connections = new SharedTable<Connection>();
  timers = new Schedule<Task>();
  /** What the current call has still to do. */
  worklist = new Deque<Task>();
  private ownsTopology = true;

  constructor(
    public emit: EventSink,
    readonly plugins: boolean,
    public cluster: Cluster,
    /** Change it only through `editTopology`. */
    public topology = Topology.predeclared(),
  ) {}

  editTopology(): Topology {
    if (!this.ownsTopology) this.topology = this.topology.clone();
    this.ownsTopology = true;
    this.topologyVersion++;
    return this.topology;
  }

  readQueue(name: string): Queue | undefined {
    return this.queues.read(this.topology.queueIds.get(name) ?? 0);
  }

  editQueue(name: string): Queue | undefined {
    return this.queues.edit(this.topology.queueIds.get(name) ?? 0);
  }

  /** Whether clients of that node can use the queue. */
  serves({ leader }: Queue, node: string): boolean {
    return leader === node || (leader !== null && this.cluster.reaches(node, leader));
  }

  lose(copy: Copy, reason: LossReason, from: Place): void {
    this.emit({ type: 'lost', copy, reason, from });
  }

  clone(emit: EventSink): Core {
    this.ownsTopology = false;
    const twin = Object.assign(new Core(emit, this.plugins, this.cluster, this.topology), this);
    twin.emit = emit;
    twin.cluster = this.cluster.clone();
    twin.queues = this.queues.clone();
    twin.channels = this.channels.clone();
    twin.connections = this.connections.clone();
    twin.timers = this.timers.clone();
    twin.worklist = new Deque();
    return twin;
  }
}
