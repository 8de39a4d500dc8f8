import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const VERSION = '4.2.5';

/** The folder that holds conda-forge's RabbitMQ, which is installed there if it is missing. */
export function installRabbit(): string {
  const prefix = process.env.RABBITMQ_PREFIX ?? join(tmpdir(), `rabbitmq-${VERSION}`);
  if (existsSync(join(prefix, 'bin/rabbitmq-server'))) return prefix;
  console.log(`Installing RabbitMQ ${VERSION} in ${prefix}`);
  const command = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `rabbitmq-server=${VERSION}`];
  if (spawnSync('micromamba', command, { stdio: 'inherit' }).status === 0) return prefix;
  throw new Error('Could not install RabbitMQ with micromamba. Install micromamba, or name a broker with --amqp.');
}
