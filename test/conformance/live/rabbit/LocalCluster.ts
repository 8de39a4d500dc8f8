import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { FaultStep } from '../../caseFormat';
import { freePorts } from './freePorts';
import { installRabbit } from './installRabbit';
import { LocalNode } from './LocalNode';
import { RealBroker } from './RealBroker';

/** Throw-away nodes with their own ports, name server and data, which share nothing with any other RabbitMQ. */
export class LocalCluster {
  private readonly nodes = new Map<string, LocalNode>();
  private readonly folder = mkdtempSync(join(tmpdir(), 'warren-rabbitmq-'));
  private nameServer: ChildProcess | undefined;

  async start(names: readonly string[]): Promise<RealBroker> {
    const prefix = installRabbit();
    const [nameServerPort, ...ports] = await freePorts(1 + 3 * names.length);
    const env = {
      PATH: [join(prefix, 'lib/rabbitmq/sbin'), join(prefix, 'bin'), process.env.PATH].join(delimiter),
      HOME: this.folder,
      LANG: 'C.UTF-8',
      ERL_EPMD_ADDRESS: '127.0.0.1',
      ERL_EPMD_PORT: String(nameServerPort),
    };
    // Nodes that start together would race to create it, and one could read it half written.
    writeFileSync(join(this.folder, '.erlang.cookie'), randomUUID(), { mode: 0o400 });
    this.nameServer = spawn('epmd', { env, stdio: 'ignore' });
    for (const name of names) {
      const folder = join(this.folder, name);
      const node = new LocalNode({ name, peers: names, folder, ports: ports.splice(0, 3) as [0, 0, 0], env });
      this.nodes.set(name, node);
    }
    await Promise.all([...this.nodes.values()].map((node) => node.start()));
    return new RealBroker(new Map([...this.nodes].map(([name, node]) => [name, node.address])));
  }

  cause({ op, node: name }: FaultStep): Promise<void> {
    const node = this.nodes.get(name)!;
    if (op === 'node.start') return node.start();
    return op === 'node.stop' ? node.stop() : node.crash();
  }

  async destroy(): Promise<void> {
    await Promise.all([...this.nodes.values()].map((node) => node.crash()));
    this.nameServer?.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
