import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compilePattern } from '../../src/broker/pattern/compilePattern';
import { PatternError } from '../../src/broker/pattern/PatternError';
import { CASCADE_LIMITS } from '../../src/broker/tasks';
import { LIMITS } from '../../src/scenario/limits';
import { RUN_LIMITS } from '../../src/simulation/limits';

const YEAR_MS = 365 * 24 * 3_600_000;

function figuresUnder(heading: string): number[] {
  const section = readFileSync('docs/limits.md', 'utf8').split(`## ${heading}\n`)[1]!.split('\n## ')[0]!;
  return Array.from(section.matchAll(/\| ([\d,]+) \|$/gm), ([, figure]) => Number(figure!.replaceAll(',', '')));
}

test('the page states the limits on input', () => {
  const { problems: _listed, nameBytes, durationMs, ...counts } = LIMITS;
  expect(figuresUnder('Input')).toEqual([...Object.values(counts), durationMs / YEAR_MS, nameBytes]);
});

test('the page states the limits on a run', () => {
  expect(figuresUnder('Runs')).toEqual([...Object.values(RUN_LIMITS), ...Object.values(CASCADE_LIMITS)]);
});

test('the page states the limits on a pattern', () => {
  const [characters = 0, levels = 0] = figuresUnder('Policy patterns');
  const isRefused = (pattern: string) => compilePattern(pattern) instanceof PatternError;
  const nested = (depth: number) => `${'(?:'.repeat(depth)}a${')'.repeat(depth)}`;
  const ofLength = (length: number) => `[${'a'.repeat(length - 2)}]`;
  expect([characters, characters + 1].map(ofLength).map(isRefused)).toEqual([false, true]);
  expect([levels, levels + 1].map(nested).map(isRefused)).toEqual([false, true]);
});
