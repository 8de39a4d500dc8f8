import { readFileSync } from 'node:fs';

/** The fenced blocks of one language in a page of the docs. `file` is the word after the language. */
export function codeBlocks(page: string, language: string): { file: string; code: string }[] {
  const fences = readFileSync(page, 'utf8').matchAll(
    new RegExp(`^\`\`\`${language} ?(\\S*)\\r?\\n([^]*?)^\`\`\``, 'gm'),
  );
  return Array.from(fences, ([, file = '', code = '']) => ({ file, code: code.replaceAll('\r\n', '\n') }));
}
