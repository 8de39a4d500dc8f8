import { seededRandom, type Random } from '../../../support/seededRandom';
import type { JsonTable, Step } from '../../caseFormat';
import { FEATURES, Vocabulary, WRONG_JSON, type Feature } from './Vocabulary';

/**
 * A step, or an acknowledgement of the `nth` delivery that is open by then. As a plan names no delivery tags and opens
 * no channels, any part of it is a plan too, which is what lets it shrink.
 */
export type Intent =
  | Step
  | {
      readonly op: 'settle';
      readonly nth: number;
      readonly by: 'ack' | 'nack' | 'reject';
      readonly multiple?: boolean;
      readonly requeue?: boolean;
    };

type Declaration = Extract<Step, { op: 'queue.declare' | 'exchange.declare' }> & { args: JsonTable };

const CHANNELS = ['main', 'c1', 'c2', 'c3', 'other1', 'other2'];
const BROKER_HEADERS = ['x-death', 'x-delivery-count', 'x-first-death-queue', 'x-last-death-reason'];
const MAX_WAITS = 3;

/** Draws a random design, and traffic and changes to it. */
export class Planner {
  private readonly random: Random;
  private readonly words: Vocabulary;
  private readonly declarations: Declaration[] = [];
  private readonly bindings: (Step & { op: 'queue.bind' | 'exchange.bind' })[] = [];
  private readonly consumers: { consumer: string; ch: string }[] = [];
  private messageCount = 0;
  private waitCount = 0;

  constructor(seed: number, features: readonly Feature[] = FEATURES) {
    this.random = seededRandom(seed);
    this.words = new Vocabulary(this.random, features);
  }

  design(): Intent[] {
    const { exchanges, queues } = this.words;
    return [
      ...(this.words.uses('policies', 0.5) ? [this.setPolicy()] : []),
      ...exchanges.map((name) => this.declareExchange(name)),
      ...queues.map((name) => this.declareQueue(name)),
      ...Array.from({ length: queues.length + 2 * exchanges.length - 1 }, () => this.bind()),
    ];
  }

  traffic(count: number): Intent[] {
    const choices = this.choices().flatMap(([weight, choose]) => Array.from({ length: weight }, () => choose));
    return Array.from({ length: count }, () => this.random.pick(choices)()).flat();
  }

  /** Brings everything that is left into view. */
  ending(): Intent[] {
    const { queues } = this.words;
    return [
      ...queues.map((queue): Step => ({ op: 'queue.declare', queue, passive: true })),
      ...CHANNELS.toReversed().map((ch): Step => ({ op: 'channel.close', ch })),
      ...queues.map((queue): Step => ({ op: 'drain', queues: [queue] })),
      // A quorum queue with a single active consumer cannot be drained.
      ...(this.words.has('singleActive') ? queues : []).map((queue): Step => ({
        op: 'consume',
        queue,
        consumer: `last-${queue}`,
        noAck: true,
      })),
    ];
  }

  private choices(): [weight: number, choose: () => Intent | Intent[]][] {
    const { words } = this;
    const { pick, chance } = this.random;
    const weight = (present: boolean, share: number) => (present ? share : 0);
    return [
      [32, () => this.publish()],
      [20, () => this.settle()],
      [
        words.has('consumers') ? 4 : 12,
        () => ({ op: 'get', queue: words.queue(), ch: pick(CHANNELS), noAck: chance(0.2) }),
      ],
      [weight(words.has('consumers') || words.has('singleActive'), 8), () => this.consume()],
      [3, () => (this.consumers.length > 0 ? { op: 'cancel', ...pick(this.consumers) } : [])],
      [
        3,
        () =>
          chance(0.8)
            ? { op: 'channel.close', ch: pick(CHANNELS) }
            : { op: 'connection.close', conn: pick(['main', 'other']) },
      ],
      [3, () => ({ op: 'queue.declare', queue: words.queue(), passive: true })],
      [1, () => ({ op: 'queue.purge', queue: words.queue() })],
      [weight(words.has('consumers'), 1), () => this.qos(pick(CHANNELS))],
      [
        weight(words.has('ttl') || words.has('expires'), 6),
        () => (this.waitCount++ < MAX_WAITS ? { op: 'wait', ms: 1000 } : []),
      ],
      [weight(words.has('policies'), 6), () => (chance(0.75) ? this.setPolicy() : this.clearPolicy())],
      [words.has('exchanges') ? 4 : 1, () => (chance(0.6) ? this.bind() : this.unbind())],
      [weight(words.has('lifetime'), 3), () => this.remove()],
      [
        weight(words.has('lifetime') || words.has('expires'), 3),
        () => ({ ...pick(this.declarations), ch: pick(CHANNELS) }),
      ],
      [weight(words.has('mistakes'), 3), () => this.declareDifferently()],
      [
        weight(words.has('mistakes'), 1),
        () => ({
          op: pick(['ack', 'nack'] as const),
          ch: pick(CHANNELS),
          tag: pick([0, 1, 2, 9]),
          multiple: chance(0.5),
        }),
      ],
    ];
  }

  private declareExchange(exchange: string): Step {
    const { words } = this;
    const type = words.uses('headers', 0.6) ? 'headers' : this.random.pick(['direct', 'fanout', 'topic']);
    const args = words.spoil(words.uses('exchanges', 0.35) ? { 'alternate-exchange': words.exchange() } : {});
    const flags = {
      durable: this.random.chance(0.7),
      autoDelete: words.uses('lifetime', 0.3),
      internal: words.uses('exchanges', 0.1),
    };
    return this.remember({ op: 'exchange.declare', exchange, type, ...flags, args });
  }

  private declareQueue(queue: string): Step {
    const { words } = this;
    const quorum = words.uses('quorum', 0.65);
    const mayBeTemporary = !quorum || words.uses('mistakes', 0.1);
    const flags = {
      durable: !mayBeTemporary || this.random.chance(0.7),
      exclusive: mayBeTemporary && words.uses('lifetime', 0.15),
      autoDelete: mayBeTemporary && words.uses('lifetime', 0.3),
    };
    return this.remember({ op: 'queue.declare', queue, ...flags, args: words.queueArguments(quorum) });
  }

  private remember(declaration: Declaration): Step {
    this.declarations.push(declaration);
    return declaration;
  }

  private declareDifferently(): Step {
    const { words } = this;
    const { pick, chance } = this.random;
    if (chance(0.1))
      return {
        op: 'exchange.declare',
        exchange: words.exchange(),
        type: pick(['topic', 'nonsense']),
        passive: chance(0.7),
      };
    if (chance(0.1)) return this.declareQueue('');
    if (chance(0.4)) return chance(0.6) ? this.declareQueue(words.queue()) : this.declareExchange(words.exchange());
    const earlier = pick(this.declarations);
    const kept = Object.entries(earlier.args).filter(() => chance(0.8));
    return {
      ...earlier,
      args: words.spoil(Object.fromEntries(kept)),
      ...(chance(0.3) && { [pick(['durable', 'autoDelete'])]: chance(0.5) }),
    };
  }

  private bind(): Step {
    const { words } = this;
    const route = { key: words.bindingKey(), args: words.uses('headers', 0.8) ? words.bindingArguments() : {} };
    this.bindings.push(
      words.uses('exchanges', 0.25)
        ? { op: 'exchange.bind', source: words.exchange(), destination: words.exchange(), ...route }
        : { op: 'queue.bind', queue: words.queue(), exchange: words.exchange(), ...route },
    );
    return this.bindings.at(-1)!;
  }

  private unbind(): Step {
    const binding = { ...this.random.pick(this.bindings), ...(this.random.chance(0.1) && { args: {} }) };
    return binding.op === 'queue.bind' ? { ...binding, op: 'queue.unbind' } : { ...binding, op: 'exchange.unbind' };
  }

  private remove(): Step {
    const { chance } = this.random;
    return chance(0.65)
      ? { op: 'queue.delete', queue: this.words.queue(), ifUnused: chance(0.2), ifEmpty: chance(0.2) }
      : { op: 'exchange.delete', exchange: this.words.exchange(), ifUnused: chance(0.3) };
  }

  /** A policy's priority follows from its name, because RabbitMQ does not say which of two equals wins. */
  private setPolicy(): Step {
    const { words } = this;
    const { chance, pick, below } = this.random;
    const priority = below(3);
    const operator = chance(0.2);
    const settings = Object.entries(words.queueSettings(words.uses('quorum', 0.4), 0.45));
    const allowed = settings.filter(
      ([key]) => !operator || !/dead|overflow|mode/.test(key) || words.uses('mistakes', 0.1),
    );
    if (!operator && words.uses('exchanges', 0.3)) allowed.push(['alternate-exchange', words.exchange()]);
    const definition = words.spoil(
      allowed.length > 0 ? Object.fromEntries(allowed) : { 'max-length': 1 + below(4) },
      WRONG_JSON,
    );
    const applyTo = pick([
      'all',
      'all',
      'all',
      'queues',
      'queues',
      'classic_queues',
      'quorum_queues',
      'exchanges',
      'streams',
    ]);
    return {
      op: 'policy.set',
      name: `p${priority}`,
      pattern: words.pattern(),
      applyTo,
      priority,
      definition,
      operator,
    };
  }

  private clearPolicy(): Step {
    return { op: 'policy.clear', name: `p${this.random.below(3)}`, operator: this.random.chance(0.2) };
  }

  private publish(): Step {
    const { words } = this;
    const { chance, pick, below } = this.random;
    const address = chance(words.has('exchanges') || words.has('headers') ? 0.3 : 0.7)
      ? { exchange: '', key: words.queue() }
      : { exchange: words.exchange(), key: words.key() };
    const headers = words.has('headers') ? words.headers() : {};
    for (const name of ['CC', 'BCC'])
      if (words.uses('copies', 0.2)) headers[name] = [words.key(), words.key()].slice(below(3));
    if (words.uses('deadLetters', 0.04)) headers[pick(BROKER_HEADERS)] = pick([7, 'mine']);
    return {
      op: 'publish',
      ...address,
      body: `m${++this.messageCount}${words.has('length') ? pick(['', '', '-', 'é-', '-------']) : ''}`,
      headers: words.spoil(headers),
      ...(words.uses('ttl', 0.35) && {
        expiration: words.uses('mistakes', 0.1) ? pick(['', '-1', 'soon', '+0', '00']) : String(words.ttlMs()),
      }),
      ...(words.uses('priority', 0.75) && { priority: pick([0, 1, 2, 4, 5, 9, 255]) }),
      persistent: chance(0.4),
      mandatory: chance(0.2),
      ch: chance(0.8) ? 'main' : pick(CHANNELS),
    };
  }

  private qos(ch: string): Step {
    return { op: 'qos', ch, prefetch: this.random.pick([0, 1, 1, 1, 2, 2, 3]), global: this.random.chance(0.12) };
  }

  private consume(): Step[] {
    const { words, consumers } = this;
    const { chance, pick } = this.random;
    const fresh = { consumer: `k${consumers.length + 1}`, ch: pick(CHANNELS) };
    const identity = consumers.length > 0 && chance(0.08) ? pick(consumers) : fresh;
    consumers.push(identity);
    const args = words.spoil(words.uses('priority', 0.5) ? { 'x-priority': pick([-1, 0, 1, 5]) } : {});
    const consume: Step = {
      op: 'consume',
      queue: words.queue(),
      ...identity,
      noAck: chance(0.1),
      exclusive: chance(0.06),
      args,
    };
    return chance(0.8) ? [this.qos(identity.ch), consume] : [consume];
  }

  private settle(): Intent {
    const { chance, pick, below } = this.random;
    const by = pick(['ack', 'nack', 'nack', 'reject'] as const);
    return {
      op: 'settle',
      nth: below(60),
      by,
      multiple: by !== 'reject' && chance(0.3),
      requeue: by !== 'ack' && chance(0.5),
    };
  }
}
