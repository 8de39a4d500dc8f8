import { BUILT_IN_EXCHANGES } from '../../../scenario/exchangeTypes';
import type { Scenario } from '../../../scenario/schema/scenario';
import { plainChoices, type Choice } from '../controls/ChoiceSetting';

/** The design's own exchanges come before the built-in ones. */
export function exchangeNames({ exchanges }: Scenario): string[] {
  return [...new Set([...exchanges.map(({ name }) => name), ...BUILT_IN_EXCHANGES.keys()])];
}

/** `unset` says what leaving the field out means. */
export function exchangeChoices(scenario: Scenario, unset: string): Choice[] {
  return [[undefined, unset], ['', 'default exchange'], ...plainChoices(exchangeNames(scenario))];
}
