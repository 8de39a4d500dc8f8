import * as z from 'zod/mini';
import { HELP_BY_SCHEMA } from './help/fieldHelp';
import {
  APPLY_TO,
  BINDING_ARGUMENTS,
  EXCHANGE_ARGUMENTS,
  EXCHANGE_TYPES,
  type KnownKey,
  POLICY_KEYS,
  QUEUE_ARGUMENTS,
} from './help/knownKeys';
import './help/lessonHelp';
import { scenarioSchema } from './schema/scenario';
import { bindingSchema, exchangeSchema, policySchema, queueSchema } from './schema/topology';
import { expiration } from './schema/values';
import { writtenSchema } from './schema/writtenSchema';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Offered by completion but not enforced, because what RabbitMQ refuses is still a scenario. */
const SUGGESTIONS = new Map<z.core.$ZodType, JsonSchema>([
  [exchangeSchema.shape.type, { examples: [...EXCHANGE_TYPES] }],
  [policySchema.shape['apply-to'], { examples: [...APPLY_TO] }],
  [exchangeSchema.shape.arguments, suggestKeys(EXCHANGE_ARGUMENTS)],
  [queueSchema.shape.arguments, suggestKeys(QUEUE_ARGUMENTS)],
  [bindingSchema.shape.arguments, suggestKeys(BINDING_ARGUMENTS)],
  [policySchema.shape.definition, suggestKeys(POLICY_KEYS)],
]);

/** The scenario's JSON Schema, with help, for the code view and for other editors. */
export function scenarioJsonSchema(): JsonSchema {
  const json = z.toJSONSchema(scenarioSchema, { target: 'draft-7', io: 'input', unrepresentable: 'any' });
  return {
    title: 'Warren scenario',
    allowComments: true,
    allowTrailingCommas: true,
    ...withHelp(scenarioSchema, json),
  };
}

function withHelp(schema: z.core.$ZodType, json: JsonSchema): JsonSchema {
  const written = writtenSchema(schema);
  const { def } = written._zod;
  if (def.type === 'array') return { ...json, items: withHelp(def.element, json.items as JsonSchema) };
  if (def.type !== 'object') return { ...json, ...SUGGESTIONS.get(schema) };
  const properties = Object.entries(def.shape).map(([name, field]) => {
    const help = HELP_BY_SCHEMA.get(written)?.[name];
    const description = writtenSchema(field) === writtenSchema(expiration) ? `${help} In milliseconds.` : help;
    return [name, { description, ...withHelp(field, json.properties?.[name] as JsonSchema) }] as const;
  });
  return { ...json, properties: Object.fromEntries(properties), additionalProperties: false };
}

function suggestKeys(keys: Readonly<Record<string, KnownKey>>): JsonSchema {
  const examplesOf = { string: [''], integer: [0], boolean: [true] };
  const properties = Object.entries(keys).map(([key, { type, help, unit, values }]): [string, JsonSchema] => [
    key,
    { description: unit ? `${help} In milliseconds.` : help, examples: [...(values ?? examplesOf[type])] },
  ]);
  return { properties: Object.fromEntries(properties) };
}
