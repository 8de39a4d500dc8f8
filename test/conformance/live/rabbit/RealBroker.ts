import { connect, type ChannelModel } from 'amqplib';
import { randomBytes } from 'node:crypto';

/** How to reach a node. Both addresses include the user and password. */
export interface NodeAddress {
  readonly amqp: string;
  readonly http: string;
}

export interface HttpAnswer {
  readonly status: number;
  readonly body: string;
}

/** A running RabbitMQ, which is touched only inside vhosts that `withVhost` has made. */
export class RealBroker {
  private readonly vhosts = new Set<string>();

  /** By node name. Whatever names no node goes to the first. */
  constructor(readonly nodes: ReadonlyMap<string, NodeAddress>) {}

  async withVhost<T>(work: (vhost: string) => Promise<T>): Promise<T> {
    const vhost = `warren-${randomBytes(5).toString('hex')}`;
    const { status, body } = await this.request('PUT', `vhosts/${vhost}`, { description: 'Warren conformance run' });
    if (status !== 201) throw new Error(`Could not create a vhost: HTTP ${status} ${body}`);
    this.vhosts.add(vhost);
    try {
      return await work(vhost);
    } finally {
      await this.deleteVhost(vhost);
    }
  }

  /** For a run that is interrupted. */
  async deleteVhosts(): Promise<void> {
    for (const vhost of this.vhosts) await this.deleteVhost(vhost);
  }

  connect(vhost: string, node?: string): Promise<ChannelModel> {
    return connect(new URL(`/${vhost}?heartbeat=0`, this.addressOf(node).amqp).href, { noDelay: true });
  }

  /** Calls the management API. A body that is already text is sent as it is. */
  async request(method: string, path: string, body?: unknown, node?: string): Promise<HttpAnswer> {
    const { origin, username, password } = new URL(this.addressOf(node).http);
    const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
    const response = await fetch(`${origin}/api/${path}`, {
      method,
      // A kept connection can time out just as it is used again.
      headers: { authorization: `Basic ${login}`, 'content-type': 'application/json', connection: 'close' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.text() };
  }

  private async deleteVhost(vhost: string): Promise<void> {
    if (this.vhosts.delete(vhost)) await this.request('DELETE', `vhosts/${vhost}`);
  }

  private addressOf(node: string | undefined): NodeAddress {
    return node === undefined ? [...this.nodes.values()][0]! : this.nodes.get(node)!;
  }
}
