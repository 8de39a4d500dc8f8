import type { JsonValue } from '../../../scenario/patch';
import type { Complaint } from './useDraft';

/** One value that a control shows and changes, wherever it is kept. */
export interface Setting<T> {
  readonly id: string;
  readonly value: T | undefined;
  /** Several things are selected, and they differ here. */
  readonly mixed?: boolean;
  /** Changes are cheap, so they are made after every key. */
  readonly live?: boolean;
  readonly help?: string;
  /** Undefined takes the field out, which brings back its default. */
  readonly write: (value: JsonValue | undefined) => Complaint;
}

export interface SettingProps<T> {
  readonly label: string;
  readonly setting: Setting<T>;
}

/** Said in place of a list or a table that is mixed, where one change would wipe out the differences. */
export const DIFFERENT = 'These differ. Select one at a time to edit them.';
