import type { Broker } from '../../broker/Broker';
import type { ClientRef } from '../events';
import { connectionName, type Address } from './Client';

export interface Link {
  readonly connection: number;
  readonly channel: number;
}

/** Which connection goes by which name, and which client holds which channel. */
export class Network {
  constructor(
    private readonly nodes: readonly string[],
    readonly connections: Map<string, number>,
    /** Client ids by channel. The script's channels are not here. */
    readonly owners = new Map<number, number>(),
    /** Connections that a memory alarm has blocked. */
    readonly blocked = new Set<number>(),
  ) {}

  clone(): Network {
    return new Network(this.nodes, new Map(this.connections), new Map(this.owners), new Set(this.blocked));
  }

  openChannel(broker: Broker, client: ClientRef, address: Address, confirms: boolean): Link | null {
    const name = connectionName(client, address);
    const open = (connection: number | null): Link | null => {
      const channel = connection === null ? null : broker.openChannel(connection, { confirms });
      return connection === null || channel === null ? null : { connection, channel };
    };
    let link = open(this.connections.get(name) ?? null);
    for (const node of address.node === undefined ? this.nodes : [address.node]) {
      link ??= open(broker.openConnection(name, node));
    }
    if (!link) return null;
    this.connections.set(name, link.connection);
    return link;
  }
}
