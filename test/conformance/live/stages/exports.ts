import * as fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { type FieldTable, canonicalText } from '../../../../src/broker/fieldValue';
import { blueprintOf, type Section } from '../../../../src/formats/export/blueprint';
import { JAVASCRIPT } from '../../../../src/formats/export/amqplib';
import { SECTIONS, fieldsOf, tableOf } from '../../../../src/formats/export/entries';
import { type Format, usesHttpApi } from '../../../../src/formats/export/formatList';
import { spellTable } from '../../../../src/formats/export/literals';
import { readInput } from '../../../../src/formats/readInput';
import { printValue } from '../../../../src/scenario/json/printJson';
import type { Scenario } from '../../../../src/scenario/schema/scenario';
import { declareDesign } from '../../../../src/simulation/declareDesign';
import { runInThisContext } from 'node:vm';
import { AWKWARD, designs, exported, scenarioFrom } from '../../../export/designs';
import type { RealBroker } from '../rabbit/RealBroker';
import type { Stage } from './stage';

/** Puts an export's topology into a vhost, and throws if that fails. */
type Apply = (text: string, real: RealBroker, vhost: string) => Promise<void>;

const PYTHON = ['python3', '/usr/bin/python3'].find((path) => spawnSync(path, ['-c', 'import pika']).status === 0);

function execute(command: string[], text: string, real: RealBroker, vhost: string, path = process.env.PATH): void {
  const { amqp, http } = [...real.nodes.values()][0]!;
  const { hostname, port, username, password } = new URL(http);
  const env = {
    ...process.env,
    PATH: path,
    AMQP_URL: new URL(`/${vhost}`, amqp).href,
    RABBITMQ_HOST: hostname,
    RABBITMQ_HTTP_PORT: port,
    RABBITMQ_USERNAME: decodeURIComponent(username),
    RABBITMQ_PASSWORD: decodeURIComponent(password),
    RABBITMQ_VHOST: vhost,
  };
  const { status, stderr } = spawnSync(command[0]!, command.slice(1), { input: text, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
}

const APPLY = {
  async definitions(text, real, vhost) {
    const { status, body } = await real.request('POST', `definitions/${vhost}`, text);
    if (status >= 300) throw new Error(body);
  },
  async rabbitmqadmin(text, real, vhost) {
    const folder = mkdtempSync(join(tmpdir(), 'warren-'));
    try {
      const tool = await real.request('GET', '../cli/rabbitmqadmin');
      writeFileSync(join(folder, 'rabbitmqadmin'), tool.body, { mode: 0o755 });
      execute(['sh'], text, real, vhost, folder + delimiter + process.env.PATH);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
  amqplib: async (text, real, vhost) => execute([process.execPath], text, real, vhost),
  pika: async (text, real, vhost) => execute([PYTHON!, '-'], text, real, vhost),
} satisfies Partial<Record<Format, Apply>>;

/** A line for each entry that a broker accepts. Its own export adds a classic queue's type, and words a null. */
function holdings(scenario: Scenario, sections: readonly Section[]): string[] {
  const blueprint = blueprintOf(scenario, declareDesign(scenario));
  return sections.flatMap((section) =>
    blueprint[section].map((entry) => {
      const table = new Map(
        [...tableOf(entry)].filter(([key, value]) => key !== 'x-queue-type' || value !== 'classic'),
      );
      return `${section} ${printValue(fieldsOf(entry, new Map()))} ${canonicalText(table).replaceAll(':null', ':"undefined"')}`;
    }),
  );
}

async function differencesHeld(scenario: Scenario, real: RealBroker, vhost: string, withPolicies: boolean) {
  const sections = SECTIONS.filter((section) => withPolicies || !section.endsWith('policies'));
  const { body } = await real.request('GET', `definitions/${vhost}`);
  const [wanted, held] = [holdings(scenario, sections), holdings((await readInput(body)).scenario, sections)];
  return [
    ...wanted.filter((line) => !held.includes(line)).map((line) => `missing: ${line}`),
    ...held.filter((line) => !wanted.includes(line)).map((line) => `unwanted: ${line}`),
  ];
}

/** Sends each binding's own key and headers, and a message that matches few, to each exchange that has bindings. */
async function differencesRouted(scenario: Scenario, real: RealBroker, vhost: string) {
  const { broker } = declareDesign(scenario);
  const probes = broker.exchanges().flatMap(({ name, internal, bindings }) => {
    if (internal || bindings.size === 0) return [];
    const stray = { routingKey: 'b.a', arguments: new Map() as FieldTable };
    return [...bindings.values(), stray].map((each) => ({
      exchange: name,
      key: each.routingKey,
      headers: each.arguments,
    }));
  });
  const connection = await real.connect(vhost);
  const channel = await connection.createConfirmChannel();
  probes.forEach(({ exchange, key, headers }, index) => {
    const sent: unknown = runInThisContext(`(${spellTable(headers, JAVASCRIPT)})`);
    channel.publish(exchange, key, Buffer.from(String(index)), { headers: sent });
  });
  await channel.waitForConfirms();
  const reached = probes.map((): string[] => []);
  for (const { name } of broker.queues()) {
    for (let message; (message = await channel.get(name, { noAck: true }));)
      reached[Number(message.content)]!.push(name);
  }
  await connection.close();
  const differences = probes.flatMap(({ exchange, key, headers }, index) => {
    const [warren, rabbit] = [broker.route(exchange, [key], headers).queues, reached[index]!].map((queues) =>
      printValue(queues.toSorted()),
    );
    return warren === rabbit ? [] : `${printValue([exchange, key, headers])} reached ${rabbit}, not ${warren}`;
  });
  return { differences, probes: probes.length };
}

/** Exports designs, gives them to RabbitMQ, and compares what it then holds and where it routes. */
export const exportsStage: Stage = async ({ broker, firstSeed, sequences = 30 }) => {
  const real = await broker();
  const random = (await fc.sample(designs, { seed: firstSeed, numRuns: sequences })).map(scenarioFrom);
  let allWell = true;
  for (const format of Object.keys(APPLY) as (keyof typeof APPLY)[]) {
    if (format === 'pika' && !PYTHON) {
      console.log('pika: not run, since no python3 here has pika');
      continue;
    }
    const scenarios = format === 'definitions' ? [AWKWARD, ...random] : [AWKWARD];
    let [same, messages] = [0, 0];
    for (const scenario of scenarios) {
      const differences = await real.withVhost(async (vhost) => {
        await APPLY[format](exported(scenario, format).text, real, vhost);
        // The export says that it leaves out a null where JSON would have to carry it.
        const { queues, bindings } = blueprintOf(scenario, declareDesign(scenario), { asJson: usesHttpApi(format) });
        const promised = { ...scenario, queues: [...queues], bindings: [...bindings] };
        const held = await differencesHeld(promised, real, vhost, usesHttpApi(format));
        if (held.length > 0) return held;
        const routed = await differencesRouted(promised, real, vhost);
        messages += routed.probes;
        return routed.differences;
      });
      if (differences.length === 0) same++;
      else console.log(differences.join('\n'));
    }
    console.log(
      `${format}: ${same} of ${scenarios.length} designs were held and routed the same (${messages} messages)`,
    );
    allWell &&= same === scenarios.length;
  }
  return allWell;
};
