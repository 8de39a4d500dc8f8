import assert from 'node:assert/strict';
import { Broker } from '../../src/broker/Broker';
import { cpuMs, liveBytes, median } from './harness/measure';
import { atMost, type Row } from './harness/suite';

/** One body serves every message, so that all the memory measured is the broker's own. */
const MESSAGE = { exchange: '', routingKey: 'q', body: 'body' };

function fillAndDrain(count: number): { ms: number; bytesEach: number } {
  let delivered = 0;
  const broker = new Broker((event) => {
    if (event.type === 'delivered') delivered++;
  });
  const channel = broker.openChannel(broker.openConnection('bench')!)!;
  broker.declareQueue(channel, { name: 'q', durable: true });
  const emptyBytes = liveBytes();
  const fillMs = cpuMs(() => {
    for (let n = 0; n < count; n++) broker.publish(channel, MESSAGE);
  });
  const bytesEach = (liveBytes() - emptyBytes) / count;
  const drainMs = cpuMs(() => {
    broker.qos(channel, 100);
    broker.consume(channel, { queue: 'q', consumerTag: 'bench' });
    for (let tag = 1; tag <= delivered; tag++) broker.ack(channel, tag);
  });
  assert.equal(delivered, count);
  return { ms: fillMs + drainMs, bytesEach };
}

export default function backlogSuite(): Row[] {
  fillAndDrain(100_000);
  const rounds = Array.from({ length: 5 }, () => [fillAndDrain(100_000), fillAndDrain(1_000_000)] as const);
  const smallMs = median(rounds.map(([small]) => small.ms));
  const largeMs = median(rounds.map(([, large]) => large.ms));
  return [
    atMost(
      'Fill and drain 1,000,000 messages (× the time of 100,000)',
      largeMs / smallMs,
      12,
      `${Math.round(largeMs)} ms, ${Math.round(smallMs)} ms`,
    ),
    atMost(
      'Memory for each waiting message beyond its body (bytes)',
      median(rounds.map(([, large]) => large.bytesEach)),
      300,
    ),
  ];
}
