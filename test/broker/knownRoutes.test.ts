import { describe, expect, test } from 'vitest';
import type { Broker } from '../../src/broker/Broker';
import type { BrokerEvent } from '../../src/broker/events';
import { binding, Lab, table } from './Lab';

/** The exchange `x` leads the key `k` to the queue `q`. The queue `other` is behind `amq.fanout`. */
function design(type: string) {
  const lab = new Lab();
  const { broker } = lab;
  const client = lab.client();
  const { channel } = client;
  broker.declareExchange(channel, { name: 'x', type });
  client.declare();
  client.declare({}, { name: 'other' });
  broker.bind(channel, binding('x', 'q', 'k'));
  broker.bind(channel, binding('amq.fanout', 'other'));
  return { broker, client, channel };
}

/** Asks often enough for the route to be remembered. */
function reached(broker: Broker, exchange = 'x', key = 'k'): string {
  const answers = Array.from({ length: 300 }, () => broker.route(exchange, [key]).queues.toSorted().join());
  return [...new Set(answers)].join(' and then ');
}

describe.each(['direct', 'fanout', 'topic'])('the routes that a %s exchange remembers', (type) => {
  test('follow bindings, queues, policies and other exchanges', () => {
    const { broker, channel } = design(type);
    const onward = { ...binding('x', 'amq.fanout', 'k'), destinationType: 'exchange' } as const;
    const definition = table({ 'alternate-exchange': 'amq.fanout' });
    const changes: [() => unknown, string][] = [
      [() => {}, 'q'],
      [() => broker.bind(channel, binding('x', 'other', 'k')), 'other,q'],
      [() => broker.unbind(channel, binding('x', 'other', 'k')), 'q'],
      [() => broker.bind(channel, onward), 'other,q'],
      [() => broker.unbind(channel, binding('amq.fanout', 'other')), 'q'],
      [() => broker.unbind(channel, onward), 'q'],
      [() => broker.deleteQueue(channel, 'q'), ''],
      [
        () => broker.setPolicy({ name: 'p', pattern: 'x', applyTo: 'all', priority: 0, definition, operator: false }),
        '',
      ],
      [() => broker.bind(channel, binding('amq.fanout', 'other')), 'other'],
      [() => broker.clearPolicy('p', false), ''],
    ];
    expect(changes.map(([change]) => (change(), reached(broker)))).toEqual(changes.map(([, queues]) => queues));
  });

  test('are not shared with a clone that has changed', () => {
    const { broker, channel } = design(type);
    reached(broker);
    const clone = broker.clone(() => {});
    clone.bind(channel, binding('x', 'other', 'k'));
    expect([reached(clone), reached(broker)]).toEqual(['other,q', 'q']);
  });
});

test('the default exchange follows queues that come and go', () => {
  const { broker, client, channel } = design('direct');
  expect(reached(broker, '', 'q')).toBe('q');
  broker.deleteQueue(channel, 'q');
  expect(reached(broker, '', 'q')).toBe('');
  client.declare();
  expect(reached(broker, '', 'q')).toBe('q');
});

test('a queue loses its bindings oldest first, in a clone as well', () => {
  const { broker, channel } = design('direct');
  broker.bind(channel, binding('amq.direct', 'q'));
  const events: BrokerEvent[] = [];
  broker.clone((event) => events.push(event)).deleteQueue(channel, 'q');
  expect(events.flatMap((event) => (event.type === 'unbound' ? event.binding.source : []))).toEqual([
    'x',
    'amq.direct',
  ]);
});
