import { expect, test } from 'vitest';
import type { Broker } from '../../src/broker/Broker';
import type { BrokerEvent } from '../../src/broker/events';
import { seededRandom } from '../support/seededRandom';
import { Lab } from './Lab';
import { operateAtRandom, repair } from './randomOperations';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 90) }, (_, index) => index + 1);
const STEPS = 250;

type Whereabouts = 'ready' | 'unacked' | 'dead';

/** Follows every copy from the events alone, and throws at any move that makes no sense. */
class Books {
  private readonly copies = new Map<number, { queue: string; where: Whereabouts }>();
  private readonly closedChannels = new Set<number>();
  private lastCopy = 0;

  note(event: BrokerEvent): void {
    if (event.type === 'channel-closed') this.closedChannels.add(event.channel);
    if (event.type === 'delivered' && this.closedChannels.has(event.channel))
      throw new Error('Sent to a closed channel');
    switch (event.type) {
      case 'enqueued':
        if (event.copy.id !== ++this.lastCopy) throw new Error(`Copy ${this.lastCopy} was never announced`);
        return void this.copies.set(event.copy.id, { queue: event.copy.queue, where: 'ready' });
      case 'delivered':
        return this.move(event, 'ready', 'unacked');
      case 'requeued':
        return this.move(event, 'unacked', 'ready');
      case 'died':
        return this.move(event, event.from === 'arriving' ? 'ready' : event.from, 'dead');
      case 'held':
        return this.move(event, 'dead', 'dead');
      case 'acked':
        return this.move(event, 'unacked', null);
      case 'dead-lettered':
        return this.move(event, 'dead', null);
      case 'lost':
        return this.move(event, event.from, null);
      default:
    }
  }

  balance(broker: Broker): void {
    const counts = new Map(
      broker.queues().map(({ name, ready, unacked, held }) => [name, { ready, unacked, dead: held }]),
    );
    for (const { queue, where } of this.copies.values()) counts.get(queue)![where]--;
    for (const [name, { ready, unacked, dead }] of counts) {
      if (ready !== 0 || unacked !== 0 || dead !== 0)
        throw new Error(`${name} is off by ${ready}, ${unacked}, ${dead}`);
    }
  }

  private move(
    { type, copy }: Extract<BrokerEvent, { copy: unknown }>,
    from: Whereabouts,
    to: Whereabouts | null,
  ): void {
    const entry = this.copies.get(copy.id);
    if (entry?.where !== from) throw new Error(`Copy ${copy.id} was ${type} while ${entry?.where ?? 'gone'}`);
    if (to) entry.where = to;
    else this.copies.delete(copy.id);
  }
}

function labFor(seed: number): Lab {
  return new Lab([1, 3, 3, 5][seed % 4]);
}

function operate(broker: Broker, seed: number, steps: number, afterEach?: () => void): void {
  const random = seededRandom(seed);
  for (let step = 0; step < steps; step++) {
    operateAtRandom(broker, random);
    afterEach?.();
  }
}

test('whatever happens, each copy is in one place, and the events say which', () => {
  for (const seed of SEEDS) {
    const { broker } = labFor(seed);
    const books = new Books();
    broker.sink = (event) => books.note(event);
    expect(() => operate(broker, seed, STEPS, () => books.balance(broker)), `seed ${seed}`).not.toThrow();
  }
});

test('once all is repaired nothing is left waiting, and each publish was confirmed at most once', () => {
  for (const seed of SEEDS) {
    const lab = labFor(seed);
    operate(lab.broker, seed, STEPS);
    repair(lab.broker);
    lab.wait(1000);
    const channels = lab.broker.connections().flatMap((connection) => connection.channels);
    expect(
      channels.filter(({ waiting, unconfirmed }) => waiting || unconfirmed > 0),
      `seed ${seed}`,
    ).toEqual([]);
    const confirmed = lab.seen('confirmed').map(({ message }) => message.id);
    expect(new Set(confirmed).size, `seed ${seed}`).toBe(confirmed.length);
  }
});

test('no fault loses a confirmed message from a quorum queue', () => {
  let checked = 0;
  for (const seed of SEEDS) {
    const lab = labFor(seed);
    operate(lab.broker, seed, STEPS);
    const quorum = new Set<string>();
    const owed = new Map<number, Set<string>>();
    for (const event of lab.events) {
      if (event.type === 'queue-declared' && event.queue.type === 'quorum') quorum.add(event.queue.name);
      else if (event.type === 'queue-deleted') quorum.delete(event.queue.name);
      else if (event.type === 'routed' && event.parent === null) {
        owed.set(event.message.id, new Set(event.route.queues.filter((queue) => quorum.has(queue))));
      } else if (event.type === 'enqueued') owed.get(event.copy.message.id)?.delete(event.copy.queue);
      else if (event.type === 'confirmed' && event.ack) {
        expect(owed.get(event.message.id)?.size, `seed ${seed}`).toBe(0);
        checked++;
      } else if (event.type === 'lost' && quorum.has(event.copy.queue) && event.from !== 'dead') {
        expect(['purged', 'queue-deleted'], `seed ${seed}`).toContain(event.reason);
      }
    }
  }
  expect(checked).toBeGreaterThan(1000);
});

test('a clone goes on exactly as its original would have, whatever the original does meanwhile', () => {
  for (const seed of SEEDS.slice(0, SEEDS.length / 3)) {
    const [straight, branched] = [labFor(seed), labFor(seed)];
    for (const { broker } of [straight, branched]) operate(broker, seed, STEPS / 2);
    const cloneEvents: BrokerEvent[] = [];
    const clone = branched.broker.clone((event) => cloneEvents.push(event));
    operate(branched.broker, -seed, STEPS / 2);
    straight.events.length = 0;
    for (const broker of [straight.broker, clone]) operate(broker, seed + 1000, STEPS / 2);
    expect(JSON.stringify(cloneEvents), `seed ${seed}`).toBe(JSON.stringify(straight.events));
  }
});
