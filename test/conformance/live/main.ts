// Compares Warren's broker with a real RabbitMQ. docs/fidelity.md describes the stages and options.
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LocalCluster } from './rabbit/LocalCluster';
import { RealBroker } from './rabbit/RealBroker';
import { casesStage } from './stages/cases';
import { exportsStage } from './stages/exports';
import { failuresStage } from './stages/failures';
import { randomStage } from './stages/random';
import type { Stage, StageContext } from './stages/stage';

const STAGES = new Map<string, Stage>([
  ['cases', casesStage],
  ['random', randomStage],
  ['exports', exportsStage],
  ['failures', failuresStage],
]);

const TEXT = { type: 'string' } as const;
const { values: options, positionals } = parseArgs({
  options: { amqp: TEXT, http: TEXT, only: TEXT, seed: TEXT, sequences: TEXT, shrink: TEXT, out: TEXT },
  allowPositionals: true,
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function wholeNumber(name: 'seed' | 'sequences' | 'shrink'): number | undefined {
  const text = options[name];
  if (text !== undefined && !/^\d+$/.test(text)) refuse(`--${name} takes a whole number.`);
  return text === undefined ? undefined : Number(text);
}

function namedBroker(): RealBroker | undefined {
  const { amqp, http } = options;
  if (amqp === undefined && http === undefined) return undefined;
  if (!amqp || !http || !URL.canParse(amqp) || !URL.canParse(http)) {
    refuse('Give both --amqp amqp://USER:PASSWORD@HOST:5672 and --http http://USER:PASSWORD@HOST:15672.');
  }
  return new RealBroker(new Map([['n1', { amqp, http }]]));
}

const stages = (positionals.length > 0 ? positionals : [...STAGES.keys()]).map((name) => ({
  name,
  run: STAGES.get(name) ?? refuse(`There is no stage "${name}". The stages are: ${[...STAGES.keys()].join(', ')}.`),
}));
const named = namedBroker();
const clusters: LocalCluster[] = [];
let started: Promise<RealBroker> | undefined;

function newCluster(): LocalCluster {
  clusters.push(new LocalCluster());
  return clusters.at(-1)!;
}

const context: StageContext = {
  only: options.only ?? '',
  firstSeed: wholeNumber('seed') ?? 1,
  sequences: wholeNumber('sequences'),
  mostShrunk: wholeNumber('shrink') ?? 3,
  broker: async () => named ?? (started ??= newCluster().start(['n1'])),
  async withNodes(names, work) {
    const cluster = newCluster();
    const broker = await cluster.start(names);
    return work({ broker, cause: (fault) => cluster.cause(fault) }).finally(() => cluster.destroy());
  },
  keep(recording) {
    if (options.out) appendFileSync(options.out, `${JSON.stringify(recording)}\n`);
  },
};

async function leave(exitCode: number): Promise<never> {
  // Work that is under way fails once its broker has gone.
  process.removeAllListeners('uncaughtException').on('uncaughtException', () => {});
  await Promise.allSettled([named?.deleteVhosts(), ...clusters.map((cluster) => cluster.destroy())]);
  process.exit(exitCode);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void leave(130));
process.once('uncaughtException', (error) => {
  console.error(error);
  void leave(2);
});

let allWell = true;
for (const { name, run } of stages) {
  console.log(`\n# ${name}`);
  if (!(await run(context))) allWell = false;
}
await leave(allWell ? 0 : 1);
