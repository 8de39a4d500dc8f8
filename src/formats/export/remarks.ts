import { type FieldValue, isTyped } from '../../broker/fieldValue';
import { pluginOfPolicyKey } from '../../broker/policies/validatePolicy';
import { printValue } from '../../scenario/json/printJson';
import { type Blueprint, POLICY_SECTIONS, type Section } from './blueprint';
import { SECTIONS, fieldsOf, labelOf, leavesOf, namesIn, remarkOn, tableOf } from './entries';

export interface Draft {
  readonly lines: readonly string[];
  readonly remarks: readonly string[];
}

export const TOPOLOGY_ONLY = 'Exported by Warren. Producers, consumers, the script and checks stay in the scenario.';

const BUILT_IN_TYPES = ['direct', 'topic', 'fanout', 'headers', 'x-local-random'];

/** What holds of every format that declares things on a broker. */
function brokerRemarks(blueprint: Blueprint): string[] {
  return [
    ...blueprint.refused.map(
      ({ section, entry, reason }) =>
        `RabbitMQ refuses ${labelOf(section, entry)} (${reason}), so it is left out: ${printValue(fieldsOf(entry))}`,
    ),
    ...remarkOn(
      blueprint,
      SECTIONS,
      ({ refusedKeys }) => refusedKeys && `goes without what RabbitMQ refuses: ${printValue(refusedKeys)}`,
    ),
    ...remarkOn(
      blueprint,
      ['exchanges'],
      ({ type }) => !BUILT_IN_TYPES.includes(type) && `needs the plugin for the type ${printValue(type)}.`,
    ),
    ...remarkOn(blueprint, ['policies'], ({ definition }) => {
      const plugin = [...definition.keys()].map(pluginOfPolicyKey).find(Boolean);
      return plugin ? `needs the ${plugin} plugin, whose own settings are not part of a scenario.` : false;
    }),
    ...remarkOn(
      blueprint,
      ['queues'],
      ({ node }) => node !== undefined && `is on node ${printValue(node)} in the scenario. Here the broker places it.`,
    ),
    ...remarkOn(
      blueprint,
      ['exchanges', 'queues'],
      (entry) => /[\r\n]/.test(namesIn(entry).join()) && 'has a line break in its name, which RabbitMQ may drop.',
    ),
  ];
}

/** For formats that go through the HTTP API, which has no connections and speaks JSON. */
export function httpRemarks(blueprint: Blueprint): string[] {
  return [
    ...brokerRemarks(blueprint),
    ...remarkOn(
      blueprint,
      ['queues'],
      ({ exclusive }) => exclusive && 'is exclusive, which only a client can declare. Here it is an ordinary queue.',
    ),
    ...valueRemarks(
      blueprint,
      SECTIONS,
      (value) => isTyped(value) && value.type !== 'double',
      'JSON has no such type, so the plain value is written',
    ),
  ];
}

/** For client libraries, which speak AMQP. */
export function clientRemarks(blueprint: Blueprint): string[] {
  return [
    ...brokerRemarks(blueprint),
    ...remarkOn(
      blueprint,
      ['queues'],
      ({ exclusive }) => exclusive && 'is exclusive, so it lasts only as long as the connection that declares it.',
    ),
    ...remarkOn(
      blueprint,
      POLICY_SECTIONS,
      (policy) => `cannot be set over AMQP. Use the definitions export for it: ${printValue(fieldsOf(policy))}`,
    ),
  ];
}

/** Names the values that a format cannot carry as they are. */
export function valueRemarks(
  blueprint: Blueprint,
  sections: readonly Section[],
  isAltered: (leaf: FieldValue) => boolean,
  why: string,
): string[] {
  return remarkOn(blueprint, sections, (entry) => {
    const altered = new Map([...tableOf(entry)].filter(([, value]) => leavesOf(value).some(isAltered)));
    return altered.size > 0 && `has ${printValue(altered)}: ${why}.`;
  });
}
