import type { ChannelModel, ConfirmChannel } from 'amqplib';
import type { RealBroker } from '../rabbit/RealBroker';

export interface Refusal {
  readonly code: number;
  readonly text: string;
}

export interface OpenChannel {
  readonly channel: ConfirmChannel;
  readonly connection: string;
}

/** The reply code and text in one of amqplib's errors, or null if the connection just broke. */
export function refusalIn(error: Error | undefined): Refusal | null {
  const [, code, text] = /(\d{3}) \(\S+\) with message "(.*)"$/s.exec(error?.message ?? '') ?? [];
  return code ? { code: Number(code), text: text! } : null;
}

/** A case's connections and channels, by name. Those that close are forgotten. */
export class Clients {
  readonly connections = new Map<string, ChannelModel>();
  readonly channels = new Map<string, OpenChannel>();
  /** Connections that the broker has ended, and channels that it has closed, since they were last cleared. */
  readonly endedConnections = new Map<string, Refusal | null>();
  readonly refusedChannels = new Map<string, Refusal>();

  constructor(
    private readonly broker: RealBroker,
    private readonly vhost: string,
  ) {}

  async connect(name: string, node?: string): Promise<ChannelModel> {
    const connection = await this.broker.connect(this.vhost, node);
    // `close` follows, with the same error.
    connection.on('error', () => {});
    connection.on('close', (error?: Error) => {
      this.connections.delete(name);
      if (error) this.endedConnections.set(name, refusalIn(error));
    });
    this.connections.set(name, connection);
    return connection;
  }

  async open(name: string, connectionName: string): Promise<ConfirmChannel> {
    const connection = this.connections.get(connectionName) ?? (await this.connect(connectionName));
    const channel = await connection.createConfirmChannel();
    channel.on('error', (error: Error) => this.refusedChannels.set(name, refusalIn(error)!));
    channel.on('close', () => this.channels.delete(name));
    this.channels.set(name, { channel, connection: connectionName });
    return channel;
  }

  async openIfClosed(name: string, connectionName: string): Promise<ConfirmChannel> {
    return this.channels.get(name)?.channel ?? this.open(name, connectionName);
  }

  async closeAll(): Promise<void> {
    await Promise.allSettled([...this.connections.values()].map((connection) => connection.close()));
  }
}
