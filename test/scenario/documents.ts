import { expect } from 'vitest';
import type { Refused } from '../../src/scenario/edits/refused';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import type { Patch } from '../../src/scenario/patch';
import { readScenario } from '../../src/scenario/readScenario';
import type { Scenario } from '../../src/scenario/schema/scenario';

/** Reads a scenario that must have no problem at all. */
export function read(document: string | object): Scenario {
  const { scenario, problems } = readScenario(typeof document === 'string' ? document : JSON.stringify(document));
  expect(problems).toEqual([]);
  return scenario!;
}

/** The document, as plain JSON, after an edit that must not be refused and must leave it readable. */
export function edited(document: object, edit: (scenario: Scenario) => Patch[] | { patches: Patch[] } | Refused) {
  const result = edit(read(document));
  if ('refused' in result) throw new Error(result.refused);
  const text = applyPatches(JSON.stringify(document), Array.isArray(result) ? result : result.patches);
  read(text);
  return JSON.parse(text);
}
