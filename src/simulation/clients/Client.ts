import type { AmqpError } from '../../broker/errors';
import type { CloseCause, EventOf } from '../../broker/events';
import type { ClientRef } from '../events';
import type { World } from '../World';

/** Where a client connects. Without a node it tries each in turn, as a library given a list of addresses does. */
export interface Address {
  readonly node?: string;
  readonly connection?: string;
}

/** Clients that name a connection share it; any other is a process of its own. */
export function connectionName({ kind, name, instance }: ClientRef, { connection }: Address): string {
  return connection ?? (instance > 1 ? `${kind} ${name} #${instance}` : `${kind} ${name}`);
}

/** The events on a channel that its client may care about, apart from deliveries. */
export type Notice = EventOf<'confirmed' | 'consumer-cancelled' | 'channel-closed'>;

export interface Closing {
  readonly cause: CloseCause;
  readonly error: AmqpError | null;
  readonly timeMs: number;
}

/** `notice` is called from within the broker, so it may only take note. The broker is used in `act`. */
export abstract class Client {
  channel: number | null = null;
  connection: number | null = null;
  paused = false;
  /** The error that last closed its channel. */
  error: AmqpError | null = null;
  /** How it last lost a channel. Unlike `error`, this stays once it has recovered. */
  closing: Closing | null = null;
  private unreachable = false;
  private lastChannel = 0;

  constructor(
    readonly id: number,
    readonly ref: ClientRef,
    readonly address: Address,
  ) {}

  /** It has lost its connection, or found no node to connect to. */
  get isCutOff(): boolean {
    return this.channel === null && (this.unreachable || this.lastChannel !== 0);
  }

  /** While it has no channel: when it will next try for one, or Infinity. */
  abstract connectsAtMs(world: World): number;

  abstract clone(): Client;

  /** Called when the time that it put in the agenda has come. */
  abstract act(world: World): void;

  abstract notice(world: World, event: Notice): void;

  abstract setPaused(world: World, paused: boolean): void;

  protected loseChannel({ timeMs }: World, { cause, error }: EventOf<'channel-closed'>): void {
    this.channel = null;
    this.error = error;
    this.closing = { cause, error, timeMs };
  }

  /** Opens a channel, and a connection if need be. False when no node answers. */
  protected connect(world: World, confirms: boolean): boolean {
    const link = world.network.openChannel(world.broker, this.ref, this.address, confirms);
    if (link) this.adopt(world, link.channel);
    if (link || !this.unreachable) {
      world.emit({ type: 'client-changed', client: this.ref, change: link ? 'connected' : 'unreachable' });
    }
    this.channel = link?.channel ?? null;
    this.connection = link?.connection ?? null;
    this.unreachable = !link;
    return link !== null;
  }

  /** A closed channel stays listed until the next one opens, for the events that its closing causes. */
  private adopt({ network }: World, channel: number): void {
    if (network.owners.get(this.lastChannel) === this.id) network.owners.delete(this.lastChannel);
    network.owners.set(channel, this.id);
    this.lastChannel = channel;
  }
}
