import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { RealBroker, type NodeAddress } from './RealBroker';

const LOOPBACK_ONLY = '-kernel inet_dist_use_interface {127,0,0,1}';
// One scheduler that never spins: far less CPU, and less that happens behind a client's back.
const THRIFTY = '+S 1:1 +sbwt none +sbwtdcpu none +sbwtdio none';
const BOOT_TIMEOUT_MS = 300_000;

export interface NodeSetup {
  readonly name: string;
  readonly peers: readonly string[];
  readonly folder: string;
  readonly ports: readonly [amqp: number, http: number, distribution: number];
  readonly env: NodeJS.ProcessEnv;
}

/** A RabbitMQ node on loopback, as a child of this process. */
export class LocalNode {
  readonly address: NodeAddress;
  private readonly env: NodeJS.ProcessEnv;
  private process: ChildProcess | undefined;
  private output = '';

  constructor({ name, peers, folder, ports: [amqp, http, distribution], env }: NodeSetup) {
    this.address = { amqp: `amqp://guest:guest@127.0.0.1:${amqp}`, http: `http://guest:guest@127.0.0.1:${http}` };
    const configuration = [
      `listeners.tcp.1 = 127.0.0.1:${amqp}`,
      'management.tcp.ip = 127.0.0.1',
      `management.tcp.port = ${http}`,
      'management_agent.disable_metrics_collector = true',
      'log.file.level = critical',
      ...peers.map((peer, index) => `cluster_formation.classic_config.nodes.${index + 1} = ${peer}@localhost`),
    ];
    mkdirSync(folder);
    writeFileSync(join(folder, 'rabbitmq.conf'), `${configuration.join('\n')}\n`);
    writeFileSync(join(folder, 'plugins'), '[rabbitmq_management].');
    this.env = {
      ...env,
      RABBITMQ_NODENAME: `${name}@localhost`,
      RABBITMQ_DIST_PORT: String(distribution),
      RABBITMQ_CONFIG_FILE: join(folder, 'rabbitmq.conf'),
      RABBITMQ_ENABLED_PLUGINS_FILE: join(folder, 'plugins'),
      RABBITMQ_MNESIA_BASE: join(folder, 'data'),
      RABBITMQ_LOG_BASE: join(folder, 'log'),
      RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: `${THRIFTY} ${LOOPBACK_ONLY}`,
      RABBITMQ_CTL_ERL_ARGS: `${THRIFTY} ${LOOPBACK_ONLY}`,
      // Makes the start script become the node, so that a signal to our child reaches the node itself.
      RUNNING_UNDER_SYSTEMD: 'true',
    };
  }

  get running(): boolean {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  async start(): Promise<void> {
    if (this.running) return;
    const child = spawn('rabbitmq-server', { env: this.env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.process = child;
    this.output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.output += String(text)));
    const deadline = Date.now() + BOOT_TIMEOUT_MS;
    while (!(await this.isServing())) {
      if (!this.running || Date.now() > deadline) throw new Error(`RabbitMQ did not start:\n${this.output}`);
      await sleep(250);
    }
  }

  async stop(): Promise<void> {
    if (!this.running) return;
    await Promise.all([once(this.process!, 'exit'), promisify(execFile)('rabbitmqctl', ['stop'], { env: this.env })]);
  }

  async crash(): Promise<void> {
    if (!this.running) return;
    this.process!.kill('SIGKILL');
    await once(this.process!, 'exit');
  }

  private async isServing(): Promise<boolean> {
    if (!this.output.includes('completed with')) return false;
    const broker = new RealBroker(new Map([['', this.address]]));
    return (await broker.request('GET', 'health/checks/ready-to-serve-clients')).status === 200;
  }
}
