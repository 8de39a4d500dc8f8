import { EMPTY_TABLE } from '../fieldValue';
import type { ExchangeDefinition } from './types';

export const PREDECLARED_EXCHANGES: readonly ExchangeDefinition[] = Object.entries({
  '': 'direct',
  'amq.direct': 'direct',
  'amq.fanout': 'fanout',
  'amq.headers': 'headers',
  'amq.match': 'headers',
  'amq.rabbitmq.trace': 'topic',
  'amq.topic': 'topic',
}).map(([name, type]) => ({
  name,
  type,
  durable: true,
  autoDelete: false,
  internal: name === 'amq.rabbitmq.trace',
  arguments: EMPTY_TABLE,
}));
