import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HELP } from '../../src/scenario/help/fieldHelp';
import { evaluateChecks } from '../../src/simulation/checks';
import { read } from '../scenario/documents';
import { codeBlocks } from './codeBlocks';

const PAGE = 'docs/scenario.md';

test.each(codeBlocks(PAGE, 'jsonc'))('example %# passes its own checks', ({ code }) => {
  const results = evaluateChecks(read(code));
  expect(results).not.toEqual([]);
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
});

test('every field is on the page', () => {
  const page = readFileSync(PAGE, 'utf8');
  const fields = Object.values(HELP).flatMap((lines) => Object.keys(lines));
  expect(fields.filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
});
