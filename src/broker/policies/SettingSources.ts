import { integerOf, type FieldTable, type FieldValue } from '../fieldValue';
import type { AppliedPolicies, Setting, SettingSource, SettingValue, SourcedValue } from './types';

/** Says whether a value displaces one from an earlier source: argument, then policy, then operator policy. */
export type Precedence<T> = (later: T, earlier: T) => boolean;

const lowerWins: Precedence<number> = (later, earlier) => later < earlier;
export const argumentWins = (): boolean => false;
export const policyWins = (): boolean => true;

/** Settles each key between a resource's arguments, its policy and its operator policy. */
export class SettingSources {
  constructor(
    private readonly table: FieldTable,
    private readonly policies: AppliedPolicies,
  ) {}

  number(key: string, precedence: Precedence<number> = lowerWins): Setting<number> | null {
    return settle(key, this.given(key, `x-${key}`, integerOf), precedence);
  }

  /** The values have been validated, so the caller may name their type. Of two policies the operator's wins. */
  text<T extends string>(key: string, precedence: () => boolean, argument = `x-${key}`): Setting<T> | null {
    const given = this.given(key, argument, (value) => (typeof value === 'string' ? (value as T) : null));
    return settle(key, given, given[0]?.source === 'argument' ? precedence : policyWins);
  }

  /** Whether the argument is there, but is not an integer. */
  isMistyped(key: string): boolean {
    const value = this.table.get(`x-${key}`);
    return value !== undefined && integerOf(value) === null;
  }

  flag(key: string): Setting<boolean> | null {
    const given = this.given(key, `x-${key}`, (value) => (typeof value === 'boolean' ? value : null));
    return settle(key, given, argumentWins);
  }

  private given<T extends SettingValue>(
    key: string,
    argument: string,
    read: (value: FieldValue) => T | null,
  ): SourcedValue<T>[] {
    const { policy, operatorPolicy } = this.policies;
    const given: SourcedValue<T>[] = [];
    const consider = (field: FieldValue | undefined, source: SettingSource, name: string | null): void => {
      const value = field === undefined ? null : read(field);
      if (value !== null) given.push({ value, source, policy: name });
    };
    consider(this.table.get(argument), 'argument', null);
    if (policy) consider(policy.definition.get(key), 'policy', policy.name);
    if (operatorPolicy) consider(operatorPolicy.definition.get(key), 'operator-policy', operatorPolicy.name);
    return given;
  }
}

/** A default, in place of nothing or of a setting that cannot take effect. */
export function byDefault<T extends SettingValue>(key: string, value: T, ignored?: Setting<T> | null): Setting<T> {
  const overridden = ignored ? [{ value: ignored.value, source: ignored.source, policy: ignored.policy }] : [];
  return { key, value, source: 'default', policy: null, overridden: [...overridden, ...(ignored?.overridden ?? [])] };
}

function settle<T extends SettingValue>(
  key: string,
  given: readonly SourcedValue<T>[],
  precedence: Precedence<T>,
): Setting<T> | null {
  if (given.length === 0) return null;
  const winner = given.reduce((earlier, later) => (precedence(later.value, earlier.value) ? later : earlier));
  return { key, ...winner, overridden: given.filter((other) => other !== winner) };
}
