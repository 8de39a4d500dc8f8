import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compilePattern, type PolicyPattern } from '../../src/broker/pattern/compilePattern';
import { PatternError } from '../../src/broker/pattern/PatternError';

function outcome(source: string, name = ''): boolean | PatternError['kind'] {
  const pattern = compilePattern(source);
  return pattern instanceof PatternError ? pattern.kind : pattern.test(name);
}

/** Patterns in the syntax that PCRE and JavaScript share. */
const { choice: sharedPattern } = fc.letrec<Record<'choice' | 'term' | 'atom', string>>((tie) => {
  const group = (...openings: string[]) =>
    fc.tuple(fc.constantFrom(...openings), tie('choice')).map(([opening, body]) => `${opening}${body})`);
  const sequence = fc.array(tie('term'), { maxLength: 3 }).map((terms) => terms.join(''));
  const quantifier = fc.constantFrom('', '', '*', '+', '?', '*?', '+?', '{2}', '{0,2}', '{2,}');
  return {
    choice: fc.array(sequence, { minLength: 1, maxLength: 2 }).map((parts) => parts.join('|')),
    atom: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('a', 'b', '.', '\\.', '[ab]', '[^a]', '[a-c1]', '\\d', '\\W'),
      group('(', '(?:'),
    ),
    term: fc.oneof(
      { maxDepth: 2 },
      { weight: 4, arbitrary: fc.tuple(tie('atom'), quantifier).map((parts) => parts.join('')) },
      fc.constantFrom('^', '$', '\\b', '\\B', '(?<=a|b\\.)', '(?<!a)'),
      group('(?=', '(?!'),
    ),
  };
});

describe('policy patterns', () => {
  it('agree with RegExp where the two dialects do', async () => {
    const names = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '.', '1'), maxLength: 5 }), { minLength: 20 });
    const property = fc.property(sharedPattern, names, (source, samples) => {
      const native = new RegExp(source);
      // One pattern for all the names, since it learns from each.
      const pattern = compilePattern(source) as PolicyPattern;
      expect(samples.map((name) => pattern.test(name))).toEqual(samples.map((name) => native.test(name)));
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });

  it.each([
    ['', 'anything', true],
    ['^(?!amq\\.).*', 'amq.direct', false],
    ['^(?!amq\\.).*', 'orders', true],
    ['(?i)^ORDERS$', 'orders', true],
    ['^(?i:a)b', 'AB', false],
    ['(a(?i)b|c)', 'C', true],
    ['\\Aa\\z', 'a', true],
    ['a$', 'a\n', true],
    ['a\\z', 'a\n', false],
    ['(?m)^b', 'a\nb', true],
    ['^[[:alpha:]]+$', 'abc', true],
    ['^[]a]+$', ']a', true],
    ['^\\Qa.b\\E+$', 'a.bb', true],
    ['\\Qa.b', 'axb', false],
    ['(?x) a b # comment', 'ab', true],
    ['^a{,2}$', 'a{,2}', true],
    ['^a*+a', 'aaa', false],
    ['^(?>a|ab)c', 'abc', false],
    ['^(?P<kind>a)\\x2e', 'a.', true],
    // Patterns see bytes, not characters.
    ['^.$', '주', false],
    ['^...$', '주', true],
    ['^주문\\.', '주문.결제', true],
    ['^주+$', '주주', false],
  ])('%j against %j is %s', (source, name, expected) => {
    expect(outcome(source, name)).toBe(expected);
  });

  it.each(['*', '*.dlq', 'a**', '(', 'a)', '[a', '[z-a]', 'a{2,1}', '\\', '(?<=a+)', '(?z)', '[:alpha:]', '\\u0041'])(
    'calls %j invalid',
    (source) => expect(outcome(source)).toBe('invalid'),
  );

  it.each(['(a)\\1', '(a(?R)?)', '(a)?(?(1)b)', '\\p{L}', '(*UTF8)a', '((a{99}){99}){99}'])(
    'says that it cannot run %j',
    (source) => expect(outcome(source)).toBe('unsupported'),
  );

  it.each(['^(a+)+$', '^(a|a?)*$', '^((?=a*)(?>a|a)*a*)*$', `^${'('.repeat(20)}a${')*'.repeat(20)}$`])(
    'finishes %j, which defeats plain backtracking',
    // With a line break in the name, only the search can tell.
    (source) => expect(outcome(source, `${'a'.repeat(253)}\n!`)).toBe(false),
  );

  it.each([
    ['a thousand alternatives', Array.from({ length: 990 }, (_, n) => `\\.q${n}$`).join('|'), 990],
    ['hundreds of optional parts', '(.?){490}q12$', 1],
    ['hundreds of lookaheads', '((?=.*q).?){240}q12$', 1],
  ])('tries 10,000 names against %s in under two seconds', (_, source, matches) => {
    const pattern = compilePattern(source) as PolicyPattern;
    const names = Array.from({ length: 10_000 }, (_name, n) => `service-${n % 97}.orders.eu.q${n}`);
    const before = process.threadCpuUsage();
    expect(names.filter((name) => pattern.test(name))).toHaveLength(matches);
    expect(process.threadCpuUsage(before).user / 1000).toBeLessThan(2000);
  });

  it('stays right when names lead to more states than it will remember', () => {
    const pattern = compilePattern('a.{12}$') as PolicyPattern;
    const names = Array.from({ length: 1 << 13 }, (_, n) => n.toString(2).padStart(13, '0').replaceAll('1', 'a'));
    expect(names.filter((name) => pattern.test(name))).toEqual(names.slice(1 << 12));
  });
});
