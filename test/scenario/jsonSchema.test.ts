import { expect, test } from 'vitest';
import { type JsonSchema, scenarioJsonSchema } from '../../src/scenario/jsonSchema';

function fields(schema: JsonSchema, path = ''): [string, JsonSchema][] {
  const properties = Object.entries(((schema.items as JsonSchema) ?? schema).properties ?? {}) as [
    string,
    JsonSchema,
  ][];
  return properties.flatMap(([name, field]) => [[path + name, field], ...fields(field, `${path}${name}.`)]);
}

const all = new Map(fields(scenarioJsonSchema()));

test('every field has a line of help', () => {
  expect(all.size).toBeGreaterThan(200);
  expect([...all].filter(([, field]) => !field.description).map(([path]) => path)).toEqual([]);
});

test('known arguments and policy keys are offered, also inside actions', () => {
  expect(all.get('queues.arguments.x-overflow')?.examples).toContain('reject-publish');
  expect(all.get('script.set_policy.definition.message-ttl')?.description).toMatch(/In milliseconds\.$/);
});
