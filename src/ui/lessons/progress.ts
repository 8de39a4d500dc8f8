import * as z from 'zod/mini';
import { parseStored, readStored, writeStored, type StorageFault } from '../library/browserStorage';
import { useView } from '../store/view';

const PREFIX = 'warren:lesson:';

const stepSchema = z.object({
  /** Watched, answered or passed. */
  done: z.optional(z.boolean()),
  /** The options chosen in a prediction. */
  answer: z.optional(z.array(z.int())),
  hints: z.optional(z.int()),
  /** The learner's own design, while a solution has its place on the canvas. */
  setAside: z.optional(z.string()),
  /** The step's document, if the learner has changed it. */
  attempt: z.optional(z.object({ text: z.string(), goodText: z.string() })),
});

const progressSchema = z.object({
  step: z.int().check(z.gte(0)),
  finished: z.boolean(),
  steps: z.record(z.string(), stepSchema),
});

export type StepProgress = z.output<typeof stepSchema>;
export type Progress = z.output<typeof progressSchema>;

export const NO_PROGRESS: Progress = { step: 0, finished: false, steps: {} };

/** What storage would not or must not take stays here for as long as the tab lives. */
const unstored = new Map<string, Progress>();

/** A lesson from a link has no id, so it is known by its text. */
export function progressKey(id: string | null, source: string): string {
  return id ?? `text:${source.split('').reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) >>> 0, 0)}`;
}

export function readProgress(key: string): Progress | null {
  return (
    unstored.get(key) ?? (useView.getState().embedded ? null : parseStored(readStored(PREFIX + key), progressSchema))
  );
}

export function writeProgress(key: string, progress: Progress): StorageFault | null {
  const { embedded } = useView.getState();
  const fault = embedded ? null : writeStored(PREFIX + key, JSON.stringify(progress));
  if (embedded || fault) unstored.set(key, progress);
  else unstored.delete(key);
  return fault;
}
