import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/analysis/prose';
import { explainRouting } from '../../src/analysis/routing/explainRouting';
import type { FieldValue } from '../../src/broker/fieldValue';
import { runOf } from './reading';

function explain(
  type: string,
  bindings: object[],
  keys: string[],
  headers: [string, FieldValue][] = [],
  limit = Infinity,
) {
  const design = {
    exchanges: [{ name: 'x', type }],
    queues: [{ name: 'q' }],
    bindings: bindings.map((terms) => ({ source: 'x', destination: 'q', ...terms })),
  };
  return explainRouting(runOf(design, 0).broker, { exchange: 'x', keys, headers: new Map(headers) }, limit)
    .exchanges[0]!;
}

const reasonFor = (type: string, routing_key: string, ...keys: string[]) =>
  plainText(explain(type, [{ routing_key }], keys).bindings[0]!.reason);

describe('topic', () => {
  test.each([
    [
      'order.*',
      'order.payment.failed',
      '`*` stands for exactly one word, so `failed` is left over. `order.#` would match.',
    ],
    [
      '*.failed',
      'order.payment.failed',
      '`*` stands for exactly one word, so `payment` is left over. `#.failed` would match.',
    ],
    ['order', 'order.paid', 'Nothing in the pattern stands for `paid`, so it is left over. `order.#` would match.'],
    ['order.*', 'order', '`*` needs exactly one word, but the key has only 1 word. `order.#` would match.'],
    ['*', '', '`*` needs exactly one word, but the empty key has no words. `#` would match.'],
    ['#.failed', 'order.paid', 'The key has `paid` where the pattern needs `failed`.'],
    ['#.paid.#', 'order.failed', 'The pattern needs the word `paid`, which the key does not have there.'],
    ['*.*', '', '`*` needs exactly one word, but the empty key has no words.'],
    ['order.#', 'order', '`#` stands for no words, and the rest is equal.'],
  ])('%s against %s', (pattern, key, reason) => {
    expect(reasonFor('topic', pattern, key)).toBe(reason);
  });

  test.each([
    ['order.pay*', 'order.payment', 'only as a whole word'],
    ['Order.#', 'order.paid', 'upper and lower case'],
    ['*.orange.*', 'lazy.orinage.elephant', '`orinage`'],
    ['주문.*', '주문.결제.🔥', '`🔥` is left over'],
  ])('%s against %s says %s', (pattern, key, words) => {
    expect(reasonFor('topic', pattern, key)).toContain(words);
  });

  test('a CC key that matches is named', () => {
    expect(reasonFor('topic', 'audit.#', 'order', 'audit.order')).toContain('CC or BCC key `audit.order`');
  });

  test('a pattern that would make a backtracking matcher hang is explained', () => {
    expect(reasonFor('topic', `${'#.a.'.repeat(60)}b`, `${'a.'.repeat(120)}c`)).toContain(
      '`c` where the pattern needs `b`',
    );
  });

  test('among many bindings, hits and then the nearest misses come first', () => {
    const far = Array.from({ length: 500 }, (_, n) => ({ routing_key: `user.${n}.created` }));
    const near = [{ routing_key: '#.paid' }, { routing_key: 'order.payment.paid' }, { routing_key: 'order.#' }];
    const { bindings, bindingCount, hitCount } = explain('topic', [...far, ...near], ['order.payment.failed'], [], 3);
    expect(bindings.map(({ binding }) => binding.routingKey)).toEqual(['order.#', 'order.payment.paid', '#.paid']);
    expect([hitCount, bindingCount]).toEqual([1, 503]);
  });
});

describe('direct', () => {
  test.each([
    ['Orders', 'orders', 'upper and lower case'],
    ['orders ', 'orders', 'stray space'],
    ['order.*', 'order.paid', 'takes `*` literally. On a topic exchange it would match.'],
    ['', 'orders', 'no catch-all'],
    ['caf\u00e9', 'cafe\u0301', 'different Unicode characters'],
  ])('%j against %j says %s', (bindingKey, key, words) => {
    expect(reasonFor('direct', bindingKey, key)).toContain(words);
  });

  test('marks where the keys differ without cutting a character in half', () => {
    expect(explain('direct', [{ routing_key: 'a😀z' }], ['a😁z']).bindings[0]!.comparison).toMatchObject({
      difference: { start: 'a', inKey: '😁', inBinding: '😀', end: 'z' },
    });
  });
});

describe('headers', () => {
  test.each<[object, [string, FieldValue][], string]>([
    [
      { size: '1000000' },
      [['size', 1_000_000]],
      '`size` is the integer `1000000`, but the binding needs the string `"1000000"`',
    ],
    [{ size: 1 }, [['size', { type: 'double', value: 1 }]], 'the double `1.0`, but the binding needs the integer `1`'],
    [{ region: 'eu' }, [['Region', 'eu']], 'no header `region`, only `Region`'],
    [{ a: 1, b: 2 }, [['a', 1]], 'no header `b`. `x-match: all` needs every pair'],
    [{ 'x-match': 'any', 'x-tag': 1 }, [['x-tag', 1]], '`x-tag` is ignored'],
    [{ 'x-match': 'any' }, [], '`x-match: any` matches no message'],
    [{ ['__proto__']: 1 }, [['__proto__', 2]], '`__proto__` is `2`, but the binding needs `1`'],
  ])('%j', (table, headers, words) => {
    expect(plainText(explain('headers', [{ arguments: table }], [''], headers).bindings[0]!.reason)).toContain(words);
  });
});

test("a plugin's exchange says how far it can be trusted", () => {
  expect(plainText(explain('x-random', [{}], ['a']).remark)).toContain('does not simulate');
  const hashed = explain('x-consistent-hash', [{ routing_key: '1' }, { routing_key: '2' }], ['a']);
  expect(plainText(hashed.remark)).toContain("not RabbitMQ's own hash");
  expect(hashed.hitCount).toBe(1);
});
