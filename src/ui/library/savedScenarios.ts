import * as z from 'zod/mini';
import { parseStored, readStored, storedKeys, writeStored, type StorageFault } from './browserStorage';

// A key each, so that tabs working on different scenarios never write to the same place.
const PREFIX = 'warren:scenario:';

const recordSchema = z.object({
  version: z.literal(1),
  title: z.string(),
  savedAt: z.number(),
  text: z.string(),
  goodText: z.optional(z.string()),
  baseline: z.nullish(z.object({ text: z.string(), label: z.string() })),
});

export type SavedScenario = z.output<typeof recordSchema> & { readonly id: string };

/** What storage would not take stays here, and in the list, for as long as the tab lives. */
const unstored = new Map<string, SavedScenario>();

export function newScenarioId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}

export function readSaved(id: string): SavedScenario | null {
  const record = unstored.get(id) ?? parseStored(readStored(PREFIX + id), recordSchema);
  return record && { ...record, id };
}

/** The latest first. */
export function listSaved(): SavedScenario[] {
  const stored = storedKeys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  const ids = new Set([...stored, ...unstored.keys()]);
  return [...ids].flatMap((id) => readSaved(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

export function writeSaved(saved: SavedScenario): StorageFault | null {
  const { id, ...record } = saved;
  const fault = writeStored(PREFIX + id, JSON.stringify(record));
  if (fault) unstored.set(id, saved);
  else unstored.delete(id);
  return fault;
}

export function removeSaved(id: string): void {
  unstored.delete(id);
  writeStored(PREFIX + id, null);
}

export function isUnstored(id: string): boolean {
  return unstored.has(id);
}

export function hasUnstored(): boolean {
  return unstored.size > 0;
}
