import { expect, test } from 'vitest';
import { Deque } from '../../src/broker/collections/Deque';
import { Schedule } from '../../src/broker/collections/Schedule';
import { seededRandom } from '../support/seededRandom';
import { Lab } from './Lab';

test('deques and their clones each behave as an array of their own', () => {
  const random = seededRandom(1);
  const pairs = [{ deque: new Deque<number>(), array: [] as number[] }];
  for (let round = 0; round < 300; round++) {
    const { deque, array } = random.pick(pairs);
    if (random.chance(0.1)) pairs.push({ deque: deque.clone(), array: array.slice() });
    for (let count = random.below(400); count > 0; count--) deque.push(array[array.push(random.below(1e6)) - 1]!);
    const taken = Array.from({ length: random.below(420) }, () => deque.shift());
    expect(taken).toEqual(taken.map(() => array.shift()));
  }
  for (const { deque, array } of pairs) expect(Array.from(deque)).toEqual(array);
});

test('a schedule gives its items by time, and then in the order they were added', () => {
  const random = seededRandom(2);
  const items = Array.from({ length: 500 }, (_, order) => ({ order, dueMs: random.below(40) }));
  const schedule = new Schedule<(typeof items)[number]>();
  for (const item of items) schedule.add(item.dueMs, item);
  expect(items.map(() => schedule.takeNext())).toEqual(items.toSorted((a, b) => a.dueMs - b.dueMs));
  expect(schedule.nextDueMs).toBe(Infinity);
});

test('many deliveries can be acked in any order, and those left come back in theirs', () => {
  const random = seededRandom(3);
  const lab = new Lab();
  const client = lab.client();
  client.declare();
  client.consume();
  const tags = Array.from({ length: 1000 }, (_, index) => index + 1);
  for (const tag of tags) client.publish(String(tag));
  while (tags.length > 10) client.ack(tags.splice(random.below(tags.length), 1)[0]!);
  expect(client.state).toBe('open');
  lab.broker.closeChannel(client.channel);
  expect(lab.ready()).toEqual(tags.map((tag) => `${tag} again`));
});
