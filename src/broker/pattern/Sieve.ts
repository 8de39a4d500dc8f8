import type { Step } from './StepBuilder';
import type { Anchor } from './syntax';

// Past either of these it stops learning, and leaves new cases to a search.
const MAX_STATES = 2000;
const MAX_STEPS = 500_000;
const END = 256;
/** Where each anchor holds in a name without line breaks. */
const PLACES: Partial<Record<Anchor, Place>> = {
  start: 'start',
  lineStart: 'start',
  end: 'end',
  lineEnd: 'end',
  endOrFinalNewline: 'end',
};

type Read = Extract<Step, { kind: 'read' }>;
type Place = 'start' | 'middle' | 'end';
type Guess = 'yes' | 'no' | 'maybe';

/** All the places in a pattern that the bytes so far can lead to. */
interface State {
  readonly waiting: readonly Read[];
  readonly verdict: Guess | null;
  readonly after: (State | undefined)[];
}

const decided = (verdict: Guess): State => ({ waiting: [], verdict, after: [] });

/**
 * Settles most names at one look-up a byte, however large the pattern: it follows every way through at once, and
 * remembers its moves. It lets lookarounds and word edges pass untested, so with those it can only rule names out.
 */
export class Sieve {
  private readonly ids = new Map<Step, number>();
  private readonly states = new Map<string, State>();
  private stepCount = 0;
  private exact = true;
  /** A match may begin anywhere, so these wait in every state, which need not list them. */
  private readonly beginnings: readonly Read[];
  private readonly start: State;

  constructor(first: Step) {
    const beginnings = this.reach([first], 'middle');
    // If it is a verdict, the start has one too.
    this.beginnings = typeof beginnings === 'string' ? [] : beginnings;
    this.start = this.stateFrom([first], 'start');
  }

  /** The name must be neither empty nor have a line break. */
  guess({ name, length }: { readonly name: Uint8Array; readonly length: number }): Guess {
    let state = this.start;
    for (let at = 0; state.verdict === null; at++) {
      const byte = at < length ? name[at]! : END;
      state = state.after[byte] ??= this.move(state, byte);
    }
    return state.verdict === 'yes' && !this.exact ? 'maybe' : state.verdict;
  }

  private move({ waiting }: State, byte: number): State {
    if (this.states.size > MAX_STATES || this.stepCount > MAX_STEPS) return decided('maybe');
    const onward = [...waiting, ...this.beginnings]
      .filter(({ term }) => (term.kind === 'byte' ? term.set[byte] : byte === END))
      .map(({ next }) => next);
    return this.stateFrom(onward, byte === END ? 'end' : 'middle');
  }

  private stateFrom(steps: readonly Step[], place: Place): State {
    const waiting = this.reach(steps, place);
    if (typeof waiting === 'string') return decided(waiting);
    if (place === 'end' || waiting.length + this.beginnings.length === 0) return decided('no');
    const key = Int32Array.from(waiting, (step) => this.ids.getOrInsert(step, this.ids.size)).sort();
    return this.states.getOrInsertComputed(key.join(), () => {
      this.stepCount += waiting.length;
      return { waiting, verdict: null, after: [] };
    });
  }

  /** Goes on as far as it can without reading. */
  private reach(steps: readonly Step[], place: Place): Read[] | 'yes' | 'maybe' {
    const reached = new Set(steps);
    const waiting: Read[] = [];
    for (const step of reached) {
      if (step.kind === 'matched') return 'yes';
      if (step.kind === 'enclosed' && step.enclosure === 'atomic') return 'maybe';
      if (step.kind === 'fork') reached.add(step.first).add(step.second);
      else if (step.kind === 'beginRound') reached.add(step.next);
      else if (step.kind === 'endRound') reached.add(step.again).add(step.next);
      else if (step.kind === 'read' && step.term.kind === 'byte') waiting.push(step);
      else {
        const holdsAt = step.kind === 'read' && step.term.kind === 'anchor' && PLACES[step.term.anchor];
        if (!holdsAt) this.exact = false;
        if (!holdsAt || holdsAt === place) reached.add(step.next);
        else if (holdsAt === 'end') waiting.push(step);
      }
    }
    return waiting;
  }
}
