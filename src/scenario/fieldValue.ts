// The page may not import the broker, but it edits and shows these values.
export { EMPTY_TABLE, canonicalText, isList, isTable } from '../broker/fieldValue';
export type { FieldTable, FieldValue, NumericType, TypedValue } from '../broker/fieldValue';
