import assert from 'node:assert/strict';
import { Run } from '../../src/simulation/Run';
import { scenarioOf } from '../simulation/play';
import { cpuMs, liveBytes, median } from './harness/measure';
import { atMost, type Row, type SuiteOptions } from './harness/suite';

const HOUR_MS = 3_600_000;
const SEEKS = 25;

/** 100 messages a second; half of them go to a second queue too, and a twentieth are retried after a delay. */
function shop(processing_time: string) {
  const deadLettersTo = (queue: string) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });
  const rules = [{ when: { max_attempt: 1, probability: 0.05 }, do: 'reject' }];
  return scenarioOf({
    exchanges: [{ name: 'orders', type: 'topic' }],
    queues: [
      { name: 'work', arguments: deadLettersTo('retry') },
      { name: 'retry', arguments: { 'x-message-ttl': 5000, ...deadLettersTo('work') } },
      { name: 'alerts' },
    ],
    bindings: [
      { source: 'orders', destination: 'work', routing_key: 'order.*' },
      { source: 'orders', destination: 'alerts', routing_key: '#.failed' },
    ],
    producers: [
      { name: 'shop', exchanges: ['orders'], routing_key: 'order.{paid|failed}', body: 'order {n}', rate: 100 },
    ],
    consumers: [
      { name: 'worker', queues: ['work'], prefetch: 10, processing_time, rules },
      { name: 'pager', queues: ['alerts'], processing_time: '5ms' },
    ],
  });
}

const megabytes = (): number => liveBytes() / 1e6;

function hour(name: string, processingTime: string): Row[] {
  const run = new Run(shop(processingTime));
  const playMs = cpuMs(() => run.seek(HOUR_MS));
  assert.equal(run.world.ledger.counts.published, 360_001);
  const note = `${run.world.events} events, ${run.world.ledger.open} messages waiting`;
  const memory = megabytes();
  // Steps of the golden ratio land all over the hour, in both directions.
  const seeksMs = Array.from({ length: SEEKS }, (_, n) =>
    cpuMs(() => run.seek(Math.floor((((n + 1) * 0.618) % 1) * HOUR_MS))),
  );
  const title = `An hour at 100 messages a second, ${name}`;
  return [
    atMost(`${title}: simulating it (CPU ms)`, playMs, 2000, note),
    atMost(
      `${title}: slowest of ${SEEKS} seeks (CPU ms)`,
      Math.max(...seeksMs),
      100,
      `median ${median(seeksMs).toFixed(1)} ms`,
    ),
    atMost(`${title}: heap of the process (MB)`, Math.max(memory, megabytes()), 200),
  ];
}

/** Ten minutes at 1000×, unless a stated limit halts it first. */
function soak(): Row {
  const run = new Run(shop('5ms'));
  const heaps = Array.from({ length: 20 }, (_, part) => {
    run.seek((part + 1) * 30_000_000);
    return megabytes();
  });
  const note = `${heaps.map(Math.round).join(', ')} MB; ${run.halted ?? 'did not halt'}`;
  return atMost('Ten minutes at 1000×: largest heap of the process (MB)', Math.max(...heaps), 400, note);
}

export default (options: SuiteOptions): Row[] => [
  ...hour('no backlog', '5ms'),
  ...hour('growing backlog', '200ms'),
  ...(options.soak ? [soak()] : []),
];
