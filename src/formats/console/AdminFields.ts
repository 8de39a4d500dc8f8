import type { FieldTable } from '../../broker/fieldValue';
import { JSON_HINT, readInteger, readTable } from './arguments';
import { Failure } from './session';

/** A rabbitmqadmin command's fields, read as the tool and the HTTP API read them. What was not given is undefined. */
export class AdminFields {
  constructor(
    private readonly fields: ReadonlyMap<string, string>,
    readonly version: 1 | 2,
  ) {}

  /** For a field that has been checked to be there, or that is empty by default. */
  text(name: string): string {
    return this.fields.get(name) ?? '';
  }

  optional(name: string): string | undefined {
    return this.fields.get(name);
  }

  /** Also undefined where it has its default, which keeps the script short. */
  flag(name: string, byDefault: boolean): boolean | undefined {
    const text = this.fields.get(name) ?? String(byDefault);
    if (text !== 'true' && text !== 'false') throw this.invalid(name, `['not_boolean', '${text}']`, 'true or false');
    return text === String(byDefault) ? undefined : !byDefault;
  }

  integer(name: string, byDefault: number): number {
    const text = this.fields.get(name) ?? String(byDefault);
    const value = readInteger(text);
    if (value === undefined) throw this.invalid(name, `['not_integer', '${text}']`, 'a whole number');
    return value;
  }

  choice<Value>(name: string, choices: ReadonlyMap<string, Value>, byDefault: string): Value {
    const value = choices.get(this.fields.get(name) ?? byDefault);
    if (value === undefined) throw new Failure([], `${name} is one of ${[...choices.keys()].join(', ')}.`);
    return value;
  }

  /** Also undefined where it is empty. */
  table(name: string): FieldTable | undefined {
    const text = this.fields.get(name) ?? '{}';
    const table = readTable(text);
    if (table) return table.size > 0 ? table : undefined;
    throw new Failure(
      this.version === 1 ? ['ERROR: Could not parse JSON:', `  ${text}`] : [`\`${text}\` is not a valid JSON`],
      JSON_HINT,
    );
  }

  /** What the tool prints when the HTTP API answers with an error. */
  refused(reason: string, hint?: string): Failure {
    return new Failure([this.version === 1 ? `*** ${reason}` : reason], hint);
  }

  private invalid(name: string, reason: string, expected: string): Failure {
    const hint = `Give ${expected}.`;
    if (this.version === 1) return this.refused(reason, hint);
    return new Failure([`error: invalid value '${this.text(name)}' for '--${name.replace('_', '-')} <${name}>'`], hint);
  }
}
