import { describe, expect, test } from 'vitest';
import { diffScenarios } from '../../src/analysis/diff/diffScenarios';
import { bind, deadLetterTo, exchange, policy, queue, scenarioOf, topicDesign } from '../findings/designs';

const diff = (before: object, after: object) => diffScenarios(scenarioOf(before), scenarioOf(after));
const rows = (before: object, after: object) =>
  diff(before, after).changes.map((it) => [it.exchange, it.key, it.before.join(), it.after.join()]);
const one = (...patterns: string[]) => topicDesign(patterns.map((pattern) => [pattern, 'q']));

describe('routing', () => {
  test('gives the shortest key of each class', () => {
    const design = (pattern: string) =>
      topicDesign([
        [pattern, 'shipping'],
        ['#.failed', 'alerts'],
      ]);
    expect(rows(design('order.*'), design('order.#'))).toEqual([
      ['x', 'order', '', 'shipping'],
      ['x', 'order.x.failed', 'alerts', 'alerts,shipping'],
    ]);
  });

  test('sees that differently written patterns match the same keys', () => {
    expect(diff(one('a.#'), one('a', 'a.*', 'a.*.#.*'))).toEqual({
      changes: [],
      gaps: [],
      deadLetters: [],
      redeclares: [],
      refused: [0, 0],
    });
  });

  test('tells the empty key from empty words', () => {
    expect(rows(one('#'), one('*.#'))).toEqual([['x', '', 'q', '']]);
    expect(rows(one('.'), one(''))).toEqual([
      ['x', '', '', 'q'],
      ['x', '.', 'q', ''],
    ]);
  });

  test('finds a difference that only a key of 40 words shows', () => {
    const stars = (count: number) => `${'*.'.repeat(count)}#`;
    expect(rows(one(stars(40)), one(stars(41)))).toEqual([['x', Array(40).fill('x').join('.'), 'q', '']]);
  });

  test('leaves out a class that no key of 255 bytes belongs to', () => {
    const [a, b] = ['é'.repeat(70), 'b'.repeat(140)];
    const design = (pattern: string) =>
      topicDesign([
        [`${a}.#`, 'first'],
        [pattern, 'last'],
      ]);
    expect(rows(design('unused'), design(`#.${b}`)).map(([, key]) => key)).toEqual(['unused', b]);
  });

  test('counts a new queue as a change on the default exchange', () => {
    expect(rows({}, { queues: [queue('__proto__')] })).toEqual([['', '__proto__', '', '__proto__']]);
  });

  test('tells header values of different types apart', () => {
    const design = (amount: unknown) => ({
      exchanges: [exchange('h', 'headers')],
      queues: [queue('q')],
      bindings: [bind('h', 'q', '', { amount })],
    });
    expect(diff(design(1000), design('1000')).changes.map((it) => [it.headers?.get('amount'), it.after])).toEqual([
      [1000, []],
      ['1000', ['q']],
    ]);
  });
});

describe('what cannot be compared in full', () => {
  const tags = Array.from({ length: 40 }, (_, n) => [`#.tag${n}.#`, `q${n}`] as const);

  test('says so when the classes are too many, and still shows each queue that is affected', () => {
    const rare = 'a.rather.long.key.that.is.found.last';
    const { changes, gaps } = diff(topicDesign([...tags, ['a.#', 'q0']]), topicDesign([...tags, [rare, 'q1']]));
    expect(gaps).toEqual([{ exchange: 'x', message: expect.stringContaining('too large to list') }]);
    expect(changes).toContainEqual({ exchange: 'x', key: 'a', before: ['q0'], after: [] });
    expect(changes).toContainEqual({ exchange: 'x', key: rare, before: ['q0'], after: ['q1'] });
  });

  test('proves an edit harmless queue by queue, however many classes there are', () => {
    const { changes, gaps } = diff(topicDesign(tags), topicDesign([...tags, ['tag3.#', 'q3']]));
    expect([changes, gaps]).toEqual([[], []]);
  });

  test('never reports no change when it could not tell', () => {
    const patterns = tags.map(([pattern]) => pattern);
    const { changes, gaps } = diff(one(...patterns), one(...patterns, 'tag3.#'));
    expect(changes).toEqual([]);
    expect(gaps).toEqual([{ exchange: 'x', message: expect.stringContaining('may have changed') }]);
  });

  test('does not vouch for a consistent-hash exchange whose weights changed', () => {
    const design = (weight: string) => ({
      exchanges: [exchange('ring', 'x-consistent-hash')],
      queues: [queue('a'), queue('b')],
      bindings: [bind('ring', 'a', '1'), bind('ring', 'b', weight)],
    });
    expect(diff(design('1'), design('2')).gaps).toMatchObject([{ exchange: 'ring' }]);
    expect(diff(design('1'), design('1')).gaps).toEqual([]);
  });
});

describe('settings', () => {
  test('lists a dead-letter target that a policy changes, which needs no new queue', () => {
    const design = (to: string) => ({
      queues: [queue('q')],
      policies: [policy('p', 'q', { 'dead-letter-exchange': to })],
    });
    expect(diff(design('old'), design('new'))).toMatchObject({
      deadLetters: [{ queue: 'q', before: { exchange: 'old' }, after: { exchange: 'new' } }],
      redeclares: [],
      refused: [0, 0],
    });
  });

  test('names every change that forces a redeclare, and none that RabbitMQ lets pass', () => {
    const before = {
      exchanges: [exchange('x', 'direct')],
      queues: [queue('q', { 'x-message-ttl': 5 }), queue('same')],
    };
    const after = {
      exchanges: [exchange('x', 'topic')],
      queues: [
        queue('q', { 'x-message-ttl': 6, ...deadLetterTo('x'), note: 1 }),
        queue('same', { 'x-queue-type': 'classic' }),
      ],
    };
    expect(diff(before, after).redeclares.map(({ message }) => message)).toEqual([
      'The exchange "x" must be deleted and declared again: type was "direct" and is now "topic".',
      'The queue "q" must be deleted and declared again: x-message-ttl was 5 and is now 6; x-dead-letter-exchange was not set and is now "x".',
    ]);
  });
});
