import { ANY, NOT_NEWLINE, singleByte, type ByteSet } from './byteSet';
import { POSIX_CLASS, readCharacter, readClass } from './readCharacters';
import { Scanner } from './Scanner';
import { fixedLength, type Anchor, type Term } from './syntax';

// PCRE's own limits.
const MAX_NESTING = 250;
const MAX_REPEAT = 65_535;

const QUANTIFIER = /([*+?])|\{(\d+)(,(\d*))?\}/y;
const GROUP_NAME = /\?(?:P?<(\w*)>|'(\w*)')/y;
const ESCAPED_ANCHORS: Readonly<Record<string, Anchor>> = {
  A: 'start',
  G: 'start',
  z: 'end',
  Z: 'endOrFinalNewline',
  b: 'wordEdge',
  B: 'notWordEdge',
};

/** Reads the syntax of PCRE 8, the library behind RabbitMQ's policy patterns. Throws `PatternError`. */
export class PatternParser {
  private readonly scanner: Scanner;
  private readonly groupNames = new Set<string>();
  /** The letters of the `(?i)` options in force. */
  private options = '';
  private nesting = 0;
  private quoting = false;

  constructor(source: string) {
    this.scanner = new Scanner(source);
  }

  parse(): Term {
    const terms = this.readAlternatives();
    if (!this.scanner.atEnd) throw this.scanner.invalid('a ) has no ( before it');
    return { kind: 'choice', terms };
  }

  private readAlternatives(): Term[] {
    const alternatives = [this.readSequence()];
    while (this.scanner.take(/\|/y)) alternatives.push(this.readSequence());
    return alternatives;
  }

  private readSequence(): Term {
    const { scanner } = this;
    const terms: Term[] = [];
    for (this.skipFiller(); !scanner.atEnd && (this.quoting || !scanner.peek(/[|)]/y)); this.skipFiller()) {
      if (this.quoting) terms.push(this.readQuantifier(this.oneOf(scanner.nextByte())));
      else if (!this.readOptions(/\(\?([imsxUJ]*)([-imsxUJ]*)\)/y)) {
        terms.push(this.readAnchor() ?? this.readQuantifier(this.readAtom()));
      }
    }
    return { kind: 'sequence', terms };
  }

  /** Passes over comments, the `\Q` and `\E` around quoted text and, under `(?x)`, white space. */
  private skipFiller(): void {
    const { scanner } = this;
    for (;;) {
      if (scanner.take(/\\E/y)) this.quoting = false;
      else if (this.quoting) return;
      else if (scanner.take(/\\Q/y)) this.quoting = true;
      else if (!scanner.take(/\(\?#[^)]*\)/y) && !(this.has('x') && scanner.take(/[\t-\r ]|#[^\n]*/y))) return;
    }
  }

  private readOptions(form: RegExp): boolean {
    const found = this.scanner.take(form);
    if (found) this.options = [...new Set(this.options + found[1]!)].filter((on) => !found[2]!.includes(on)).join('');
    return found !== null;
  }

  private readAnchor(): Term | undefined {
    const found = this.scanner.take(/[$^]|\\([AGzZbB])/y);
    if (!found) return undefined;
    if (found[1]) return { kind: 'anchor', anchor: ESCAPED_ANCHORS[found[1]]! };
    if (found[0] === '^') return { kind: 'anchor', anchor: this.has('m') ? 'lineStart' : 'start' };
    return { kind: 'anchor', anchor: this.has('m') ? 'lineEnd' : 'endOrFinalNewline' };
  }

  private readAtom(): Term {
    const { scanner } = this;
    if (scanner.peek(QUANTIFIER)) throw scanner.invalid(`${scanner.peek(QUANTIFIER)![0]} has nothing to repeat`);
    if (scanner.peek(POSIX_CLASS)) throw scanner.invalid('a named class needs two pairs of brackets: [[:alpha:]]');
    if (scanner.peek(/\[\[:[<>]:\]\]/y)) throw scanner.unsupported('[[:<:]] or [[:>:]]');
    if (scanner.take(/\(/y)) return this.readGroup();
    if (scanner.take(/\[/y)) return this.oneOf(readClass(scanner, this.has('i')));
    if (scanner.take(/\./y)) return this.oneOf(this.has('s') ? ANY : NOT_NEWLINE);
    if (scanner.take(/\\C/y)) return this.oneOf(ANY);
    if (scanner.take(/\\N(?!\{(?!\d+(,\d*)?\}))/y)) return this.oneOf(NOT_NEWLINE);
    return this.oneOf(readCharacter(scanner));
  }

  private readGroup(): Term {
    const { scanner, options } = this;
    if (++this.nesting > MAX_NESTING) throw scanner.invalid(`groups are nested more than ${MAX_NESTING} deep`);
    const mark = this.readGroupOpening();
    const terms = this.readAlternatives();
    if (!scanner.take(/\)/y)) throw scanner.invalid('a ( is never closed');
    this.nesting--;
    this.options = options;
    const body: Term = { kind: 'choice', terms: mark.startsWith('<') ? terms.map((term) => this.behind(term)) : terms };
    if (mark === '') return body;
    return {
      kind: 'enclosed',
      enclosure: mark === '>' ? 'atomic' : mark.endsWith('=') ? 'required' : 'forbidden',
      body,
    };
  }

  /** Returns the mark of a lookahead, lookbehind or atomic group, or nothing for a plain group. */
  private readGroupOpening(): string {
    const { scanner } = this;
    const special = scanner.take(/\?(<?[=!]|>)/y);
    if (special) return special[1]!;
    if (scanner.peek(/\*[A-Za-z:]/y)) throw scanner.unsupported('(*VERB) directives');
    if (scanner.peek(/\?P=/y)) throw scanner.unsupported('back references');
    if (scanner.peek(/\?\(/y)) throw scanner.unsupported('conditional groups');
    if (scanner.peek(/\?([R&]|P>|[-+]?\d)/y)) throw scanner.unsupported('recursive patterns');
    if (scanner.peek(/\?(C|\||[-imsxUJ]*X)/y)) throw scanner.unsupported('this kind of group');
    const named = scanner.take(GROUP_NAME);
    if (named) this.claimName(named[1] ?? named[2]!);
    else if (!this.readOptions(/\?([imsxUJ]*)([-imsxUJ]*):/y) && scanner.peek(/\?/y)) {
      throw scanner.invalid('what follows (? is not a kind of group');
    }
    return '';
  }

  private claimName(name: string): void {
    if (!/^\D\w{0,31}$/.test(name)) throw this.scanner.invalid(`"${name}" cannot name a group`);
    if (this.groupNames.has(name) && !this.has('J')) throw this.scanner.invalid(`two groups are named "${name}"`);
    this.groupNames.add(name);
  }

  private behind(alternative: Term): Term {
    const bytes = fixedLength(alternative);
    if (Number.isNaN(bytes)) throw this.scanner.invalid('a lookbehind must have a fixed length');
    return { kind: 'sequence', terms: [{ kind: 'back', bytes }, alternative] };
  }

  private readQuantifier(body: Term): Term {
    const { scanner } = this;
    this.skipFiller();
    const found = !this.quoting && scanner.take(QUANTIFIER);
    if (!found) return body;
    const [min, max] = this.boundsOf(found);
    this.skipFiller();
    const manner = !this.quoting && scanner.take(/[?+]/y)?.[0];
    const greedy = manner === '+' || (manner === '?') === this.has('U');
    const repeat: Term = { kind: 'repeat', body, min, max, greedy };
    return manner === '+' ? { kind: 'enclosed', enclosure: 'atomic', body: repeat } : repeat;
  }

  private boundsOf([, sign, least, comma, most]: RegExpExecArray): [number, number] {
    if (sign) return [sign === '+' ? 1 : 0, sign === '?' ? 1 : Infinity];
    const min = Number(least);
    const stated = most ? Number(most) : min;
    if (stated < min) throw this.scanner.invalid('the numbers in { } are in the wrong order');
    if (stated > MAX_REPEAT) throw this.scanner.invalid(`a number in { } is above ${MAX_REPEAT}`);
    return [min, comma && !most ? Infinity : stated];
  }

  private oneOf(bytes: number | ByteSet): Term {
    return { kind: 'byte', set: typeof bytes === 'number' ? singleByte(bytes, this.has('i')) : bytes };
  }

  private has(option: string): boolean {
    return this.options.includes(option);
  }
}
