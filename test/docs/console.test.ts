import { expect, test } from 'vitest';
import { Terminal } from '../console/Terminal';
import { codeBlocks } from './codeBlocks';

test.each(codeBlocks('docs/console.md', 'console'))(
  'pasted whole, a session prints what the page shows',
  ({ code }) => {
    const answers = new Terminal().paste(code).filter(({ command }) => command);
    expect(answers.map(({ command, output }) => `$ ${command}\n${output}\n`).join('')).toBe(code);
  },
);
