import { topicWords } from '../../broker/routing/topicMatch';

/** A position in one or more patterns. */
export interface KeyState {
  /** Unique across automata, so that several can be walked together. */
  readonly id: number;
  words: Map<string, KeyState>;
  star?: KeyState;
  hash?: KeyState;
  /** Reached through `#`, so it stays put on any word. */
  readonly loops: boolean;
  accepts: boolean;
}

/** Shared by every state until it gets a word of its own: most never do. */
const NO_WORDS = new Map<string, KeyState>();
let nextId = 0;

function newState(loops: boolean): KeyState {
  return { id: nextId++, words: NO_WORDS, star: undefined, hash: undefined, loops, accepts: false };
}

/** A nondeterministic automaton over the words of a routing key, with one accepting state for each binding key. */
export class KeyAutomaton {
  readonly start = newState(false);

  /** A direct binding, where `*` and `#` are words like any other. */
  addLiteral(key: string): void {
    topicWords(key).reduce(afterWord, this.start).accepts = true;
  }

  addPattern(pattern: string): void {
    topicWords(pattern).reduce(afterPatternWord, this.start).accepts = true;
  }
}

function afterPatternWord(state: KeyState, word: string): KeyState {
  if (word === '*') return (state.star ??= newState(false));
  if (word === '#') return state.loops ? state : (state.hash ??= newState(true));
  return afterWord(state, word);
}

function afterWord(state: KeyState, word: string): KeyState {
  if (state.words === NO_WORDS) state.words = new Map();
  let next = state.words.get(word);
  if (!next) state.words.set(word, (next = newState(false)));
  return next;
}

/** Where the automata stand before the first word. */
export function startStates(automata: readonly KeyAutomaton[]): KeyState[] {
  const states: KeyState[] = [];
  for (const { start } of automata) enter(start, states);
  return states;
}

export function step(states: readonly KeyState[], word: string): KeyState[] {
  const next: KeyState[] = [];
  for (const state of states) {
    if (state.loops) insert(state, next);
    enter(state.star, next);
    if (state.words !== NO_WORDS) enter(state.words.get(word), next);
  }
  return next;
}

function enter(state: KeyState | undefined, states: KeyState[]): void {
  if (!state) return;
  // A state that only leads on to `#` decides nothing, and keeping it would split equal sets.
  if (state.accepts || state.star || state.words.size > 0) insert(state, states);
  if (state.hash) insert(state.hash, states);
}

/** Keeps a set of states in order of id. They mostly arrive in that order, so this beats sorting. */
function insert(state: KeyState, states: KeyState[]): void {
  let place = states.length;
  while (place > 0 && states[place - 1]!.id > state.id) place--;
  if (place === states.length && states.at(-1) !== state) states.push(state);
  else if (place === 0 || states[place - 1] !== state) states.splice(place, 0, state);
}
