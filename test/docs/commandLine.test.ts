import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { warren } from '../cli/warren';
import { codeBlocks } from './codeBlocks';

const PAGES = ['docs/command-line.md', 'docs/export.md'];

const folder = mkdtempSync(join(tmpdir(), 'warren-'));
const files = PAGES.flatMap((page) => codeBlocks(page, 'jsonc'));
for (const { file, code } of files) writeFileSync(join(folder, file), code);
afterAll(() => rmSync(folder, { recursive: true }));

const examples = PAGES.flatMap((page) => codeBlocks(page, 'console')).map(({ code }) => {
  const [command = '', ...output] = code.split('\n');
  return { command, output: output.join('\n') };
});

test.each(examples)('$command prints what the page shows', async ({ command, output }) => {
  const args = command.split(' ').slice(2);
  const { stdout, stderr } = await warren(
    args.map((arg) => (files.some(({ file }) => file === arg) ? join(folder, arg) : arg)),
  );
  // An ellipsis stands for the rest.
  const [shown = '', rest] = output.split('…');
  const printed = stderr + stdout;
  expect(rest === undefined ? printed : printed.slice(0, shown.length)).toBe(shown);
});
