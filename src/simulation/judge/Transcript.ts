import type { Copy, DeathReason, Message } from '../../broker/message';
import type { Figure } from '../../scenario/schema/lesson';
import { isSuccess, type RunEvent } from '../events';
import type { World } from '../World';

/** One thing that counts towards a figure. */
export interface Mark {
  /** The message as first published. Null for what happened to no message, such as a refused declaration. */
  readonly original: Message | null;
  readonly atMs: number;
  readonly queue?: string;
  readonly consumer?: string;
  readonly reason?: DeathReason;
}

type Counted = Exclude<Figure['measure'], 'delay_ms'>;
type Logged = Extract<Counted, 'received' | 'delivered' | 'tried' | 'done' | 'died' | 'errors'>;

/** What has happened in a run so far. A republished or resent message counts as the one that it was made from. */
export class Transcript {
  readonly originals: Message[] = [];
  private readonly originalById = new Map<number, Message>();
  private readonly lastSeenMs = new Map<number, number>();
  private readonly confirmed = new Set<number>();
  private readonly log = new Map<Logged, Mark[]>();

  constructor(private readonly world: World) {}

  observe(event: RunEvent): void {
    const { world } = this;
    if ('copy' in event) this.lastSeenMs.set(event.copy.message.id, world.timeMs);
    switch (event.type) {
      case 'derived':
        if (event.how !== 'reply') this.originalById.set(event.message, this.originalById.get(event.parent)!);
        return;
      case 'published':
        this.lastSeenMs.set(event.message.id, world.timeMs);
        if (this.originalById.has(event.message.id)) return;
        this.originalById.set(event.message.id, event.message);
        this.originals.push(event.message);
        return;
      case 'confirmed':
        if (event.ack) this.confirmed.add(event.message.id);
        return;
      case 'enqueued':
        return this.add('received', this.markOf(event.copy));
      case 'delivered':
        return this.add('delivered', this.markOf(event.copy, event.channel));
      case 'handled': {
        const mark = { ...this.markOf(event.copy), consumer: event.client.name };
        if (isSuccess(event.outcome)) this.add('done', mark);
        return this.add('tried', mark);
      }
      case 'died':
        return this.add('died', { ...this.markOf(event.copy), reason: event.reason });
      case 'channel-closed':
        if (event.cause === 'error') this.add('errors', { original: null, atMs: world.timeMs });
        return;
      default:
    }
  }

  marks(measure: Counted): readonly Mark[] {
    const { broker, ledger } = this.world;
    switch (measure) {
      case 'ready':
        return broker.queues().flatMap(({ name, ready }) => broker.browse(name, ready).map((copy) => this.held(copy)));
      case 'unacked':
        return broker
          .queues()
          .flatMap(({ name }) => broker.unackedOf(name).map((it) => this.held(it.copy, it.channel)));
      case 'lost':
        return this.publishes((id) => ledger.fates.of(id).includes('lost-unnoticed'));
      case 'refused':
        return this.publishes((id) => ledger.fates.of(id).includes('refused'));
      case 'confirmed':
        return this.publishes((id) => this.confirmed.has(id));
      default:
        return this.log.get(measure) ?? [];
    }
  }

  /** The latest moment at which anything happened to a message or to one made from it. */
  endOf(original: Message): number {
    return this.publishes((id) => this.originalById.get(id) === original).reduce(
      (latestMs, { atMs }) => Math.max(latestMs, atMs),
      0,
    );
  }

  private add(measure: Logged, mark: Mark): void {
    this.log.getOrInsert(measure, []).push(mark);
  }

  private markOf({ message, queue }: Copy, channel?: number): Mark {
    const consumer = channel === undefined ? undefined : this.world.clientOf(channel).name;
    return { original: this.originalById.get(message.id)!, atMs: this.world.timeMs, queue, consumer };
  }

  private held(copy: Copy, channel?: number): Mark {
    return { ...this.markOf(copy, channel), atMs: this.lastSeenMs.get(copy.message.id)! };
  }

  private publishes(test: (id: number) => boolean): Mark[] {
    return [...this.lastSeenMs].flatMap(([id, atMs]) =>
      test(id) ? [{ original: this.originalById.get(id)!, atMs }] : [],
    );
  }
}
