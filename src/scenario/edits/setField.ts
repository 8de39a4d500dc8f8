import type { JsonValue, Patch } from '../patch';
import type { JsonPath } from '../problem';

/** `undefined` removes the field, so that its default applies. */
export function setField(path: JsonPath, value: JsonValue | undefined): Patch[] {
  return [value === undefined ? { op: 'remove', path } : { op: 'set', path, value }];
}
