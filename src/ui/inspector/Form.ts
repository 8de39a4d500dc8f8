import { setField } from '../../scenario/edits/setField';
import { isTable, type FieldTable, type FieldValue } from '../../scenario/fieldValue';
import { printValue } from '../../scenario/json/printJson';
import type { JsonValue, Patch } from '../../scenario/patch';
import type { JsonPath } from '../../scenario/problem';
import type { Scenario } from '../../scenario/schema/scenario';
import type { Setting } from './controls/Setting';
import type { Complaint } from './controls/useDraft';
import type { NamedSection, Sheet } from './Sheet';
import { tablePatches, withEntry } from './table/tableChanges';

interface Target<T> {
  readonly path: JsonPath;
  readonly value: T;
}

type Locate<T> = (scenario: Scenario) => readonly Target<T>[];
type Help<T> = { readonly [Key in keyof T]?: string };

/** One or several objects of the document, and their fields as settings. */
export class Form<T> {
  readonly targets: readonly Target<T>[];
  readonly scenario: Scenario;

  constructor(
    private readonly id: string,
    private readonly sheet: Sheet,
    private readonly locate: Locate<T>,
    private readonly help: Help<T>,
  ) {
    this.scenario = sheet.scenario;
    this.targets = locate(sheet.scenario);
  }

  /** What all the objects have in common, or undefined where they differ. */
  shared<Value>(read: (value: T) => Value): Value | undefined {
    return this.read(read).value;
  }

  /** The fields on which all the objects agree. */
  sharedFields(): Partial<T> {
    const keys = Object.keys(this.targets[0]?.value ?? {}) as (keyof T)[];
    return Object.fromEntries(keys.map((key) => [key, this.shared((item) => item[key])])) as Partial<T>;
  }

  field<Key extends keyof T & string>(key: Key): Setting<NonNullable<T[Key]>> {
    return {
      ...this.read((item) => item[key] ?? undefined),
      id: `${this.sheet.id}/${this.id}/${key}`,
      help: this.help[key],
      write: (next) =>
        this.edit(({ path, value }) => {
          const [before, after] = [value[key] as FieldValue, next as FieldValue];
          const at = [...path, key];
          return isTable(before) && isTable(after) ? tablePatches(at, before, after) : setField(at, next);
        }),
    };
  }

  /** One entry of a table, such as a queue's `x-message-ttl`. */
  entry(key: keyof T & string, name: string, help?: string): Setting<FieldValue> {
    return {
      ...this.read((item) => (item[key] as FieldTable).get(name)),
      id: `${this.sheet.id}/${this.id}/${key}/${name}`,
      help,
      write: (next) => this.editTable(key, (table) => withEntry(table, name, next as FieldValue | undefined)),
    };
  }

  /** An object or a list within these, in those that have it. */
  part<Key extends keyof T & (string | number)>(
    key: Key,
    help: Help<NonNullable<T[Key]>> = {},
  ): Form<NonNullable<T[Key]>> {
    const locate: Locate<NonNullable<T[Key]>> = (scenario) =>
      this.locate(scenario).flatMap(({ path, value: { [key]: value } }) =>
        value ? [{ path: [...path, key], value }] : [],
      );
    return new Form(`${this.id}/${key}`, this.sheet, locate, help);
  }

  /** Sets several fields as one step to undo. */
  write(fields: { readonly [Key in keyof T]?: JsonValue }): Complaint {
    const entries = Object.entries<JsonValue | undefined>(fields);
    return this.edit(({ path }) => entries.flatMap(([key, value]) => setField([...path, key], value)));
  }

  editTable(key: keyof T & string, change: (table: FieldTable) => FieldTable): Complaint {
    return this.edit(({ path, value }) => {
      const table = value[key] as FieldTable;
      return tablePatches([...path, key], table, change(table));
    });
  }

  /** Finds the objects afresh, because a text box may commit after they have moved, gone or been closed. */
  edit(patchesFor: (target: Target<T>) => readonly Patch[]): Complaint {
    const scenario = this.sheet.latest();
    const targets = scenario ? this.locate(scenario) : [];
    if (targets.length === 0) return 'It is no longer in the design.';
    return this.sheet.edit(targets.flatMap(patchesFor));
  }

  private read<Value>(read: (value: T) => Value): { value: Value | undefined; mixed: boolean } {
    const values = this.targets.map(({ value }) => read(value));
    const spelling = (value: Value): string => (value === undefined ? '' : printValue(value as JsonValue));
    const mixed = values.length > 1 && new Set(values.map(spelling)).size > 1;
    return { value: mixed ? undefined : values[0], mixed };
  }
}

/** A name that is declared twice is edited in both places, which keeps the declarations equivalent. */
export function formOf<Section extends NamedSection>(
  sheet: Sheet,
  section: Section,
  names: readonly string[],
  help: Help<Scenario[Section][number]>,
): Form<Scenario[Section][number]> {
  const wanted = new Set(names);
  const locate: Locate<Scenario[Section][number]> = (current) =>
    current[section].flatMap((value, index) => (wanted.has(value.name) ? [{ path: [section, index], value }] : []));
  return new Form(`${section}:${names.join()}`, sheet, locate, help);
}
