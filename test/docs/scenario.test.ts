import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../../src/analysis/findings/catalogue';
import { HELP } from '../../src/scenario/help/fieldHelp';
import { evaluateChecks } from '../../src/simulation/checks';
import { read } from '../scenario/documents';
import { codeBlocks } from './codeBlocks';

const PAGE = 'docs/scenario.md';

test.each([PAGE, 'docs/findings.md'].flatMap((page) => codeBlocks(page, 'jsonc')))(
  'example %# passes its own checks',
  ({ code }) => {
    const results = evaluateChecks(read(code));
    expect(results).not.toEqual([]);
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
  },
);

test('every field is on the page', () => {
  const page = readFileSync(PAGE, 'utf8');
  const fields = Object.values(HELP).flatMap((lines) => Object.keys(lines));
  expect(fields.filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
});

test('the table of findings has every rule, with its severity', () => {
  const rows = readFileSync('docs/findings.md', 'utf8').matchAll(
    /^\| `([a-z-]+)` \|.*\| (error|warning|hint)\b[^|]*\|\r?$/gm,
  );
  expect(Object.fromEntries(rows.map(([, rule, severity]) => [rule, { severity }]))).toEqual(
    Object.fromEntries(Object.entries(RULES).map(([rule, { severity }]) => [rule, { severity }])),
  );
});
