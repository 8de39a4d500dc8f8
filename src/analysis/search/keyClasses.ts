import { LIMITS } from '../../scenario/limits';
import type { Budget } from './Budget';
import { startStates, step, type KeyAutomaton, type KeyState } from './KeyAutomaton';

const encoder = new TextEncoder();

interface Prefix {
  /** Undefined before the first word, because a first word may be empty. */
  readonly key: string | undefined;
  readonly bytes: number;
  /** Bytes spent on words that stand for "anything else", and that could have been left empty. */
  readonly spareBytes: number;
  readonly states: readonly KeyState[];
  readonly focus: readonly KeyState[] | undefined;
  readonly identity: string;
}

/**
 * The shortest key for every combination of binding keys that can match together, shortest first. Determinises the
 * automata on the fly: at each state only the words that they mention, and one that they do not, can differ in effect.
 * With a `focus`, only keys that it accepts are explored.
 */
export function* keyClasses(
  automata: readonly KeyAutomaton[],
  focus: KeyAutomaton | undefined,
  budget: Budget,
): Generator<string> {
  const start = { states: startStates(automata), focus: focus && startStates([focus]) };
  const byBytes: Prefix[][] = [[{ ...start, key: undefined, bytes: 0, spareBytes: 0, identity: 'start' }]];
  const fewestBytes = new Map<string, number>();
  const combinations = new Set<string>();

  for (let bytes = 0; bytes < byBytes.length; bytes++) {
    for (const prefix of byBytes[bytes] ?? []) {
      if (prefix.bytes > (fewestBytes.get(prefix.identity) ?? prefix.bytes)) continue;
      if (isNewCombination(prefix, combinations)) yield prefix.key ?? '';
      for (const next of extensions(prefix)) {
        if (!budget.spend(next.states.length + prefix.states.length + 4)) return;
        if (next.bytes >= (fewestBytes.get(next.identity) ?? Infinity)) continue;
        if (next.bytes <= LIMITS.nameBytes) {
          fewestBytes.set(next.identity, next.bytes);
          (byBytes[next.bytes] ??= []).push(next);
        } else if (next.bytes - next.spareBytes <= LIMITS.nameBytes) budget.cutShort = true;
      }
    }
  }
}

function isNewCombination({ key, states, focus }: Prefix, seen: Set<string>): boolean {
  // One empty word cannot be written as a key: '' has no words.
  if (key === '' || (focus && !focus.some((state) => state.accepts))) return false;
  const combination = identify(states.filter((state) => state.accepts));
  return !seen.has(combination) && Boolean(seen.add(combination));
}

function* extensions(prefix: Prefix): Generator<Prefix> {
  const { states, focus } = prefix;
  const takesAnyWord = !focus || focus.some((state) => state.loops || state.star);
  const words = new Set<string>();
  for (const state of takesAnyWord ? [...states, ...(focus ?? [])] : focus) {
    for (const word of state.words.keys()) words.add(word);
  }
  if (takesAnyWord) yield extend(prefix, unmentionedWord(words), true);
  for (const word of words) yield extend(prefix, word, false);
}

function extend(prefix: Prefix, word: string, spare: boolean): Prefix {
  const key = prefix.key === undefined ? word : `${prefix.key}.${word}`;
  const states = step(prefix.states, word);
  const focus = prefix.focus && step(prefix.focus, word);
  return {
    key,
    bytes: prefix.bytes + (prefix.key === undefined ? 0 : 1) + byteLength(word),
    spareBytes: prefix.spareBytes + (spare ? word.length : 0),
    states,
    focus,
    identity: key === '' ? 'one empty word' : identify(focus ? states.concat(focus) : states),
  };
}

function byteLength(word: string): number {
  return /^[ -~]*$/.test(word) ? word.length : encoder.encode(word).length;
}

function identify(states: readonly KeyState[]): string {
  return states.map(({ id }) => id).join();
}

export function unmentionedWord(mentioned: ReadonlySet<string>): string {
  let word = ['x', 'y', 'z'].find((letter) => !mentioned.has(letter));
  for (let n = 1; word === undefined; n++) if (!mentioned.has(`x${n}`)) word = `x${n}`;
  return word;
}
