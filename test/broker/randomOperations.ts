import type { Broker } from '../../src/broker/Broker';
import type { Random } from '../support/seededRandom';
import { binding, table, type Table } from './Lab';

const QUEUES = ['a', 'b', 'c', 'd'];
const LIMITS: readonly Table[] = [
  { 'message-ttl': 0 },
  { 'message-ttl': 300 },
  { 'max-length': 2 },
  { 'max-length-bytes': 3 },
  { overflow: 'reject-publish' },
  { overflow: 'reject-publish-dlx' },
  { expires: 40_000 },
  { 'dead-letter-exchange': 'amq.fanout' },
  { 'dead-letter-exchange': '', 'dead-letter-routing-key': 'b' },
];
const BY_TYPE: Readonly<Record<string, readonly Table[]>> = {
  classic: [...LIMITS, { 'max-priority': 3 }, { 'single-active-consumer': true }],
  quorum: [
    ...LIMITS,
    { 'delivery-limit': 1 },
    { 'delivery-limit': -1 },
    { 'single-active-consumer': true },
    { 'dead-letter-strategy': 'at-least-once', overflow: 'reject-publish', 'dead-letter-exchange': 'amq.fanout' },
  ],
  stream: [],
};

type Operation = (broker: Broker, random: Random, channel: number) => unknown;

function someOf(random: Random, choices: readonly Table[]): Table {
  return Object.assign({}, ...choices.filter(() => random.chance(0.2))) as Table;
}

const declare: Operation = (broker, random, channel) => {
  const name = random.pick(QUEUES);
  const type = random.pick(['classic', 'classic', 'quorum', 'quorum', 'quorum', 'stream']);
  const fields = Object.entries({ ...someOf(random, BY_TYPE[type]!), 'queue-type': type });
  const odd = (): boolean => type === 'classic' && random.chance(0.15);
  const flags = { passive: broker.queue(name) !== undefined, durable: !odd(), exclusive: odd(), autoDelete: odd() };
  broker.declareQueue(channel, {
    name,
    ...flags,
    arguments: new Map(fields.map(([key, value]) => [`x-${key}`, value])),
  });
};

const publish: Operation = (broker, random, channel) =>
  broker.publish(channel, {
    exchange: random.pick(['', '', 'amq.fanout']),
    routingKey: random.pick(QUEUES),
    body: random.pick(['m', 'mm']),
    persistent: random.chance(0.7),
    priority: random.below(8),
    expiration: random.chance(0.1) ? '100' : undefined,
  });

const consume: Operation = (broker, random, channel) => {
  broker.qos(channel, random.below(3), random.chance(0.1));
  const subscription = { queue: random.pick(QUEUES), consumerTag: `c${random.below(4)}`, noAck: random.chance(0.15) };
  broker.consume(channel, { ...subscription, arguments: table(random.chance(0.3) ? { 'x-priority': 1 } : {}) });
};

const settle: Operation = (broker, random, channel) => {
  const view = broker
    .connections()
    .flatMap(({ channels }) => channels)
    .find(({ id }) => id === channel);
  if (!view?.oldestUnacked) return;
  const tag = view.oldestUnacked.deliveryTag + random.below(view.unacked);
  if (random.chance(0.5)) broker.ack(channel, tag, random.chance(0.3));
  else broker.nack(channel, tag, random.chance(0.5), random.chance(0.3));
};

const fault: Operation = (broker, random) => {
  const nodes = broker.nodes().map(({ name }) => name);
  const node = random.pick(nodes);
  random.pick([
    () => broker.stopNode(node),
    () => broker.crashNode(node),
    () => broker.startNode(node),
    () => broker.partition([nodes.filter(() => random.chance(0.4))]),
    () => broker.setMemoryAlarm(node, random.chance(0.5)),
    () => repair(broker),
    () => repair(broker),
  ])();
};

const WEIGHTED: readonly (readonly [number, Operation])[] = [
  [14, publish],
  [12, settle],
  [6, declare],
  [5, consume],
  [4, fault],
  [3, (broker, random) => broker.advanceTo(broker.nowMs + random.pick([10, 10, 500, 2000, 70_000]))],
  [2, (broker, random, channel) => broker.get(channel, random.pick(QUEUES), random.chance(0.3))],
  [2, (broker, random, channel) => broker.bind(channel, binding('amq.fanout', random.pick(QUEUES)))],
  [1, (broker, random, channel) => broker.cancel(channel, `c${random.below(4)}`)],
  [1, (broker, _, channel) => broker.closeChannel(channel)],
  [
    1,
    (broker, random, channel) => broker[random.pick(['purge', 'deleteQueue'] as const)](channel, random.pick(QUEUES)),
  ],
  [
    1,
    (broker, random) => {
      const definition = table(someOf(random, LIMITS));
      broker.setPolicy({
        name: 'p',
        pattern: random.pick(QUEUES),
        applyTo: 'all',
        priority: 0,
        definition,
        operator: false,
      });
    },
  ],
];
const OPERATIONS = WEIGHTED.flatMap(([weight, operation]) => Array.from({ length: weight }, () => operation));

/** Does one thing that a client, an operator or a fault might do. It keeps no state but the broker's. */
export function operateAtRandom(broker: Broker, random: Random): void {
  const channels = broker.connections().flatMap((connection) => connection.channels.map(({ id }) => id));
  if (channels.length < 4) {
    const connection = broker.openConnection('client', random.pick(broker.nodes()).name);
    if (connection !== null) channels.push(broker.openChannel(connection, { confirms: random.chance(0.8) })!);
  }
  random.pick(OPERATIONS)(broker, random, random.pick(channels) ?? 0);
}

export function repair(broker: Broker): void {
  broker.heal();
  for (const { name } of broker.nodes()) {
    broker.setMemoryAlarm(name, false);
    broker.startNode(name);
  }
}
