import { PatternError } from './PatternError';
import type { Enclosure, Repeat, Term } from './syntax';

// These bound the work that each byte of a name can cause.
const MAX_TERMS = 20_000;
const MAX_ROWS = 1000;

/** A pattern as a graph, in which each step knows what follows it. */
export type Step =
  | { readonly kind: 'matched' }
  | { readonly kind: 'read'; readonly term: Extract<Term, { kind: 'byte' | 'anchor' | 'back' }>; readonly next: Step }
  | { readonly kind: 'enclosed'; readonly enclosure: Enclosure; readonly body: Step; readonly next: Step }
  | { readonly kind: 'beginRound'; readonly next: Step }
  | { readonly kind: 'endRound'; readonly again: Step; readonly next: Step }
  | Fork;

export interface Fork {
  readonly kind: 'fork';
  /** The first of its rows in the table of outcomes. It has one, plus one for each loop around it. */
  readonly row: number;
  first: Step;
  second: Step;
}

export const MATCHED: Step = { kind: 'matched' };

/** Turns terms into steps, writing counted repeats out in full. Throws `PatternError` if that is too much. */
export class StepBuilder {
  rowCount = 0;
  private termCount = 0;
  private loopDepth = 0;

  build(term: Term, next: Step): Step {
    if (++this.termCount > MAX_TERMS) throw tooLarge();
    switch (term.kind) {
      case 'sequence':
        return term.terms.reduceRight((rest, part) => this.build(part, rest), next);
      case 'choice':
        return term.terms.map((part) => this.build(part, next)).reduceRight((rest, part) => this.fork(part, rest));
      case 'enclosed':
        return { kind: 'enclosed', enclosure: term.enclosure, body: this.build(term.body, MATCHED), next };
      case 'repeat':
        return this.repeat(term, next);
      default:
        return { kind: 'read', term, next };
    }
  }

  private repeat(term: Repeat, next: Step): Step {
    let step = term.max === Infinity ? this.loop(term, next) : this.optionalRounds(term, next);
    for (let round = term.max === Infinity ? 1 : 0; round < term.min; round++) step = this.build(term.body, step);
    return step;
  }

  private optionalRounds({ body, min, max, greedy }: Repeat, next: Step): Step {
    let step = next;
    for (let round = min; round < max; round++) {
      const more = this.build(body, step);
      step = greedy ? this.fork(more, next) : this.fork(next, more);
    }
    return step;
  }

  /** Includes the last of the required rounds, if there are any. */
  private loop({ body, min, greedy }: Repeat, next: Step): Step {
    const again = this.fork(next, next);
    this.loopDepth++;
    const round: Step = { kind: 'beginRound', next: this.build(body, { kind: 'endRound', again, next }) };
    this.loopDepth--;
    again[greedy ? 'first' : 'second'] = round;
    return min === 0 ? again : round;
  }

  private fork(first: Step, second: Step): Fork {
    const row = this.rowCount;
    this.rowCount += 1 + this.loopDepth;
    if (this.rowCount > MAX_ROWS) throw tooLarge();
    return { kind: 'fork', row, first, second };
  }
}

function tooLarge(): PatternError {
  return new PatternError('unsupported', 'Warren cannot run a pattern with this many repeats and alternatives', 0);
}
