import type { FieldTable } from '../fieldValue';
import { TYPE_RULES } from '../queues/typeRules';
import type { QueueDefinition } from '../topology/types';
import { argumentWins, byDefault, SettingSources } from './SettingSources';
import type { AppliedPolicies, QueueSettings, Setting } from './types';

export const DEFAULT_CONSUMER_TIMEOUT = byDefault('consumer-timeout', 30 * 60_000);

const UNSET: QueueSettings = {
  messageTtl: null,
  expires: null,
  maxLength: null,
  maxLengthBytes: null,
  overflow: null,
  deadLetterExchange: null,
  deadLetterRoutingKey: null,
  deadLetterStrategy: null,
  deliveryLimit: null,
  maxPriority: null,
  singleActiveConsumer: null,
  consumerTimeout: DEFAULT_CONSUMER_TIMEOUT,
};

export function queueSettings(
  queue: Pick<QueueDefinition, 'type' | 'arguments'>,
  policies: AppliedPolicies,
): QueueSettings {
  const sources = new SettingSources(queue.arguments, policies);
  return {
    ...UNSET,
    ...TYPE_RULES[queue.type].settings(sources),
    consumerTimeout: sources.number('consumer-timeout') ?? DEFAULT_CONSUMER_TIMEOUT,
  };
}

export function alternateExchange(exchangeArguments: FieldTable, policies: AppliedPolicies): Setting<string> | null {
  const key = 'alternate-exchange';
  return new SettingSources(exchangeArguments, policies).text(key, argumentWins, key);
}
