/** The one undo stack, of whole texts, that the canvas and the code view share. */
export interface History {
  readonly past: readonly string[];
  readonly future: readonly string[];
  readonly latest?: { readonly gesture: string; readonly atMs: number };
}

export interface Step {
  readonly text: string;
  readonly history: History;
}

export const NO_HISTORY: History = { past: [], future: [] };

const GESTURE_GAP_MS = 1000;
const MAX_ENTRIES = 1000;
const MAX_CHARACTERS = 100_000_000;

export function recordChange(history: History, before: string, gesture: string | undefined, nowMs: number): History {
  const latest = gesture === undefined ? undefined : { gesture, atMs: nowMs };
  const continues = latest && history.latest?.gesture === gesture && nowMs - history.latest!.atMs < GESTURE_GAP_MS;
  const room = Math.min(MAX_ENTRIES, Math.ceil(MAX_CHARACTERS / before.length));
  return { past: continues ? history.past : [...history.past, before].slice(-room), future: [], latest };
}

export function stepBack({ past, future }: History, current: string): Step | null {
  const text = past.at(-1);
  return text === undefined ? null : { text, history: { past: past.slice(0, -1), future: [...future, current] } };
}

export function stepForward({ past, future }: History, current: string): Step | null {
  const text = future.at(-1);
  return text === undefined ? null : { text, history: { past: [...past, current], future: future.slice(0, -1) } };
}
