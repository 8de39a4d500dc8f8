import { InputError } from '../InputError';

export interface Word {
  readonly text: string;
  /** Where it stands in what was pasted, quotes included. */
  readonly start: number;
  readonly end: number;
  /** A shell would put a variable or a command's output in it. */
  readonly expands: boolean;
}

export interface Statement {
  readonly words: readonly Word[];
  /** What ended it: a line break, `;`, `&&`, `||`, `|`, or nothing at the end of the text. */
  readonly terminator: string;
  readonly end: number;
}

export class UnclosedQuote extends InputError {
  constructor(readonly offset: number) {
    super('A quote is never closed.');
  }
}

/** Pages add spaces after a continuation mark, and terminals a prompt before the next line. Windows uses ^ and `. */
const GAP = /[^\S\n]+|(?:\\|(?<=\s)[\^`])[^\S\n]*(?:\n(?:[^\S\n]*>+ )?|$)|#[^\n]*/y;
const TERMINATOR = /\n|;|&&|\|\||\||$/y;
const REDIRECTION = /[12&]?>>?(?:&[12]|\s*\/dev\/null)/y;
const WORD_END = /[\s;|]|&&|\\[^\S\n]*(?:\n|$)|$/y;
const EXPANSION = /\$[A-Za-z_{(]|`/y;
const CONTINUATION = /\\[^\S\n]*\n/y;

/** By opening quote. Word processors pair typographic ones at random. */
const CLOSERS = new Map([
  ["'", "'"],
  ['"', '"'],
  ...Array.from('‘’', (quote) => [quote, "‘’′'"] as const),
  ...Array.from('“”„', (quote) => [quote, '“”″"'] as const),
]);

function matchAt(pattern: RegExp, source: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0];
}

/** Splits one command into words as a shell would, but expands nothing. */
export function readStatement(source: string, from: number): Statement {
  const words: Word[] = [];
  for (let at = from; ;) {
    const skipped = matchAt(GAP, source, at) ?? matchAt(REDIRECTION, source, at);
    if (skipped) {
      at += skipped.length;
      continue;
    }
    const terminator = matchAt(TERMINATOR, source, at);
    if (terminator !== undefined) return { words, terminator, end: at + terminator.length };
    const word = new WordReader(source, at).read();
    words.push(word);
    at = word.end;
  }
}

class WordReader {
  private at: number;
  private text = '';
  private expands = false;

  constructor(
    private readonly source: string,
    private readonly start: number,
  ) {
    this.at = start;
  }

  read(): Word {
    while (!this.sees(WORD_END)) {
      const character = this.source.charAt(this.at);
      // Elsewhere a typographic quote is an apostrophe.
      const opens = `'"`.includes(character) || this.at === this.start || this.source[this.at - 1] === '=';
      const closers = opens ? CLOSERS.get(character) : undefined;
      if (closers) this.readQuoted(closers);
      else if (character === '\\') this.take(1);
      else this.takeExpandable();
    }
    // Blogs turn two hyphens into a dash.
    const text = /[–—]/.test(this.source.charAt(this.start))
      ? this.text.replace(/^.-?(?=\w\w)/, '--').replace(/^[–—]/, '-')
      : this.text;
    return { text, start: this.start, end: this.at, expands: this.expands };
  }

  private readQuoted(closers: string): void {
    const { source } = this;
    const opening = this.at++;
    const isJson = source[this.at] === '{';
    for (;;) {
      if (this.at >= source.length) throw new UnclosedQuote(opening);
      const [character, next] = [source.charAt(this.at), source[this.at + 1] ?? ' '];
      if (closers.includes(character)) {
        // Windows doubles the quotes within JSON.
        if (!isJson || closers.includes("'") || !closers.includes(next)) break;
        this.take(1);
      } else if (closers.includes("'")) this.take(0);
      else if (this.sees(CONTINUATION)) this.at = source.indexOf('\n', this.at) + 1;
      else if ((character === '\\' && '"\\$`'.includes(next)) || (character === '`' && next === '"')) this.take(1);
      else this.takeExpandable();
    }
    this.at++;
  }

  private takeExpandable(): void {
    this.expands ||= this.sees(EXPANSION);
    this.take(0);
  }

  private take(afterSkipping: number): void {
    this.text += this.source.charAt(this.at + afterSkipping);
    this.at += afterSkipping + 1;
  }

  private sees(pattern: RegExp): boolean {
    return matchAt(pattern, this.source, this.at) !== undefined;
  }
}
