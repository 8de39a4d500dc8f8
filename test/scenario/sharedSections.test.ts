import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/scenario/readScenario';
import { changedSections } from '../../src/scenario/SharedSections';

const field = fc.constantFrom(
  '"title": "a"',
  '"title": 5',
  '"nodes": ["a", "b"]',
  '"queues": [{ "name": "a" }]',
  '"queues": [{ "name": "a" }, { "name": "a", "colour": 1 }]',
  '"queues": [{}]',
  '"layout": { "queue:a": [1, 2] }',
  '"script": [{ "purge": "a" }]',
  '"lesson": { "steps": [{ "title": "a", "say": "b" }] }',
);
const document = fc.array(field, { maxLength: 4 }).map((fields) => `{ ${fields.join(', ')} }`);

test('sharing sections with an earlier scenario never changes what is read', async () => {
  const property = fc.property(document, document, (before, after) => {
    const earlier = readScenario(before).scenario;
    const reading = readScenario(after, earlier ?? undefined);
    expect(reading).toEqual(readScenario(after));
    if (reading.scenario)
      expect({ ...earlier, ...changedSections(earlier, reading.scenario) }).toEqual(reading.scenario);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an action changes only the script', () => {
  const before = readScenario('{ "queues": [{ "name": "a" }] }').scenario!;
  const after = readScenario('{ "queues": [{ "name": "a" }], "script": [{ "purge": "a" }] }', before).scenario!;
  expect(Object.keys(changedSections(before, after))).toEqual(['script']);
});
