import type { FieldValue } from '../broker/fieldValue';
import type { JsonPath } from './problem';

/** Anything that can be written into the document. A field that is `undefined` is left out. */
export type JsonValue =
  | FieldValue
  | readonly JsonValue[]
  | ReadonlyMap<string, JsonValue | undefined>
  | { readonly [field: string]: JsonValue | undefined };

/**
 * One change to the document's text. Within one list of patches, every path and index means the document as it was
 * BEFORE any of them, so lists can be joined and their order matters only for inserts at the same place.
 */
export type Patch =
  /** Replaces or adds a value, making the objects above it where they are missing. */
  | { readonly op: 'set'; readonly path: JsonPath; readonly value: JsonValue }
  /** `path` is a list, made if missing. The value goes before item `index`, or at the end. */
  | { readonly op: 'insert'; readonly path: JsonPath; readonly index?: number; readonly value: JsonValue }
  /** Removes a field or an item; nothing happens if it is not there. */
  | { readonly op: 'remove'; readonly path: JsonPath }
  /** Gives a field another name, keeping its place. */
  | { readonly op: 'rename'; readonly path: JsonPath; readonly name: string };
