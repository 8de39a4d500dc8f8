import { WORD } from './byteSet';
import type { Fork, Step } from './StepBuilder';
import type { Anchor } from './syntax';

const FAILED = -1;
const UNTRIED = -2;
const NEWLINE = 10;
const utf8 = new TextEncoder();

/** A fork on the path being tried, and the state in which it was reached. */
interface Attempt {
  readonly fork: Fork;
  readonly cell: number;
  readonly at: number;
  readonly emptyRounds: number;
  onSecond: boolean;
}

/**
 * Looks for a pattern in one name. It backtracks in PCRE's order, but remembers the outcome of each fork at each
 * position and so never tries one twice: the time is at most the pattern's size times the name's length.
 */
export class Search {
  /** Of the name, in bytes. */
  length = 0;
  /** The name, and then a 0. */
  name = new Uint8Array(1);
  private text = '';
  /** By fork's row and position: where the match from there ends, FAILED or UNTRIED. */
  private outcomes = new Int32Array(0);

  /** One name meets every policy in turn, so it is often there already. */
  load(name: string): void {
    if (name === this.text) return;
    this.text = name;
    if (this.name.length <= name.length * 3) this.name = new Uint8Array(name.length * 3 + 1);
    this.length = utf8.encodeInto(name, this.name).written;
    this.name[this.length] = 0;
  }

  /** Whether the pattern matches anywhere in the name that was loaded. */
  finds(first: Step, rowCount: number): boolean {
    const cellCount = rowCount * (this.length + 1);
    if (this.outcomes.length < cellCount) this.outcomes = new Int32Array(cellCount);
    this.outcomes.fill(UNTRIED, 0, cellCount);
    for (let at = 0; at <= this.length; at++) if (this.matchFrom(first, at) >= 0) return true;
    return false;
  }

  /** Where the first match from `at` ends, or a negative number. */
  private matchFrom(first: Step, at: number): number {
    const attempts: Attempt[] = [];
    let end = this.follow(first, at, 0, attempts);
    for (let attempt = attempts.at(-1); attempt; attempt = attempts.at(-1)) {
      if (end === FAILED && !attempt.onSecond) {
        attempt.onSecond = true;
        end = this.follow(attempt.fork.second, attempt.at, attempt.emptyRounds, attempts);
      } else {
        this.outcomes[attempt.cell] = end;
        attempts.pop();
      }
    }
    return end;
  }

  /**
   * Takes the first way at every new fork until the path matches or fails. `emptyRounds` counts the enclosing loops
   * whose current round has read nothing: such a round is a loop's last.
   */
  private follow(step: Step, at: number, emptyRounds: number, attempts: Attempt[]): number {
    while (at >= 0 && step.kind !== 'matched') {
      if (step.kind === 'fork') {
        const cell = (step.row + emptyRounds) * (this.length + 1) + at;
        const known = this.outcomes[cell]!;
        if (known !== UNTRIED) return known;
        attempts.push({ fork: step, cell, at, emptyRounds, onSecond: false });
        step = step.first;
      } else if (step.kind === 'endRound' && emptyRounds === 0) {
        step = step.again;
      } else if (step.kind === 'beginRound' || step.kind === 'endRound') {
        emptyRounds += step.kind === 'beginRound' ? 1 : -1;
        step = step.next;
      } else {
        const end = this.pass(step, at);
        if (end !== at) emptyRounds = 0;
        at = end;
        step = step.next;
      }
    }
    return Math.max(at, FAILED);
  }

  private pass(step: Extract<Step, { kind: 'read' | 'enclosed' }>, at: number): number {
    if (step.kind === 'enclosed') {
      const end = this.matchFrom(step.body, at);
      if (step.enclosure === 'atomic') return end;
      return (end !== FAILED) === (step.enclosure === 'required') ? at : FAILED;
    }
    const { term } = step;
    if (term.kind === 'byte') return at < this.length && term.set[this.name[at]!] ? at + 1 : FAILED;
    if (term.kind === 'back') return at - term.bytes;
    return this.holds(term.anchor, at) ? at : FAILED;
  }

  private holds(anchor: Anchor, at: number): boolean {
    const { name, length } = this;
    switch (anchor) {
      case 'start':
        return at === 0;
      case 'end':
        return at === length;
      case 'endOrFinalNewline':
        return at === length || (at === length - 1 && name[at] === NEWLINE);
      case 'lineStart':
        return at === 0 || (at < length && name[at - 1] === NEWLINE);
      case 'lineEnd':
        return at === length || name[at] === NEWLINE;
      case 'wordEdge':
      case 'notWordEdge':
        return (WORD[name[at - 1] ?? 0] !== WORD[name[at]!]) === (anchor === 'wordEdge');
    }
  }
}
