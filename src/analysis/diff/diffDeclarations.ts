import type { Broker } from '../../broker/Broker';
import type { Reply } from '../../broker/errors';
import { canonicalText, type FieldTable, type FieldValue } from '../../broker/fieldValue';
import { printValue } from '../../scenario/json/printJson';
import { quoted } from '../../scenario/problem';
import type { Redeclare } from './diff';

interface Declaration {
  readonly name: string;
  readonly arguments: FieldTable;
}

/** A declaration with just one of the changes made to it. */
interface Variant<T> {
  readonly declaration: T;
  readonly description: string;
}

const FIELD_NAMES = { type: 'type', durable: 'durable', autoDelete: 'auto_delete', internal: 'internal' } as const;

/** Tries each change on a copy of the old broker: those that it refuses need the object deleted first. */
export function diffDeclarations(before: Broker, after: Broker): Redeclare[] {
  const scratch = before.clone(() => {});
  const connection = scratch.openConnection('diff')!;
  let channel = scratch.openChannel(connection)!;

  function compare<T extends Declaration>(
    kind: Redeclare['kind'],
    [old, now]: [T | undefined, T],
    fields: readonly (keyof T & keyof typeof FIELD_NAMES)[],
    declare: (declaration: T) => Reply<unknown>,
  ): Redeclare[] {
    const refused = (old ? variants(old, now, fields) : []).filter(({ declaration }) => {
      const reply = declare(declaration);
      if (reply.status === 'refused') channel = scratch.openChannel(connection)!;
      return reply.status === 'refused' && reply.error.code === 406;
    });
    if (refused.length === 0) return [];
    const changes = refused.map(({ description }) => description).join('; ');
    const message = `The ${kind} ${quoted(now.name)} must be deleted and declared again: ${changes}.`;
    return [{ kind, name: now.name, message }];
  }

  return [
    ...Array.from(after.exchanges()).flatMap((now) =>
      compare('exchange', [before.exchange(now.name), now], ['type', 'durable', 'autoDelete', 'internal'], (it) =>
        scratch.declareExchange(channel, it),
      ),
    ),
    ...Array.from(after.queues()).flatMap((now) =>
      compare('queue', [before.queue(now.name), now], ['durable', 'autoDelete'], (it) =>
        scratch.declareQueue(channel, it),
      ),
    ),
  ];
}

function variants<T extends Declaration>(
  old: T,
  now: T,
  fields: readonly (keyof T & keyof typeof FIELD_NAMES)[],
): Variant<T>[] {
  const ofFields = fields
    .filter((field) => old[field] !== now[field])
    .map((field) => ({
      declaration: { ...old, [field]: now[field] },
      description: describe(FIELD_NAMES[field], old[field] as FieldValue, now[field] as FieldValue),
    }));
  const ofArguments = [...new Set([...old.arguments.keys(), ...now.arguments.keys()])].flatMap((name) => {
    const [was, is] = [old.arguments.get(name), now.arguments.get(name)];
    if (was !== undefined && is !== undefined && canonicalText(was) === canonicalText(is)) return [];
    const table = new Map(old.arguments);
    if (is === undefined) table.delete(name);
    else table.set(name, is);
    return [{ declaration: { ...old, arguments: table }, description: describe(name, was, is) }];
  });
  return [...ofFields, ...ofArguments];
}

function describe(name: string, was: FieldValue | undefined, is: FieldValue | undefined): string {
  const show = (value: FieldValue | undefined): string => (value === undefined ? 'not set' : printValue(value));
  return `${name} was ${show(was)} and is now ${show(is)}`;
}
