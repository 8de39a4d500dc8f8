import * as z from 'zod/mini';

export type StorageKind = 'localStorage' | 'sessionStorage';

/** Null where there is nothing, or the browser blocks storage; saving is what reports that. */
export function readStored(key: string, kind: StorageKind = 'localStorage'): string | null {
  try {
    return window[kind].getItem(key);
  } catch {
    return null;
  }
}

export function parseStored<Value>(raw: string | null, schema: z.ZodMiniType<Value>): Value | null {
  try {
    return raw === null ? null : z.parse(schema, JSON.parse(raw));
  } catch {
    return null;
  }
}

export type StorageFault = 'full' | 'blocked';

/** A null value removes the key. */
export function writeStored(
  key: string,
  value: string | null,
  kind: StorageKind = 'localStorage',
): StorageFault | null {
  try {
    if (value === null) window[kind].removeItem(key);
    else window[kind].setItem(key, value);
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
