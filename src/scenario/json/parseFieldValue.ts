import type { FieldValue } from '../../broker/fieldValue';
import { exactValue } from './exactValue';
import { parseJson } from './parseJson';

/** Reads one header or argument value written as JSON. `printValue` writes it back. */
export function parseFieldValue(text: string): { value: FieldValue } | { error: string } {
  if (text.trim() === '') return { error: 'Expected a value.' };
  const { root, error } = parseJson(text);
  return root ? { value: exactValue(root, text) } : { error: error.message };
}
