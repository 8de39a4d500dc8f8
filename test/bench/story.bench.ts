import { previewPublish } from '../../src/analysis/story/previewPublish';
import { tellStory } from '../../src/analysis/story/tellStory';
import { publishSchema } from '../../src/scenario/schema/publish';
import { runOf } from '../story/reading';
import { retryLoop } from '../story/scenarios';
import { cpuMs, median } from './harness/measure';
import { atMost, type Row } from './harness/suite';

const HOUR_MS = 3_600_000;
const AS_THE_PANEL_ASKS = { bindings: 8, steps: 60, unfolded: false };

/** 100 messages a second, a twentieth retried once, beside one that is retried for the whole hour: message 1. */
function hourOf(processing_time: string) {
  const { queues } = retryLoop(0);
  const rules = [
    { when: { headers: { poison: true } }, do: 'reject' },
    { when: { max_attempt: 1, probability: 0.05 }, do: 'reject' },
  ];
  return {
    exchanges: [{ name: 'orders', type: 'topic' }],
    queues,
    bindings: [{ source: 'orders', destination: 'work', routing_key: 'order.*' }],
    producers: [{ name: 'shop', exchanges: ['orders'], routing_key: 'order.{paid|failed}', rate: 100, start: 1 }],
    consumers: [{ name: 'worker', queues: ['work'], prefetch: 10, processing_time, rules }],
    script: [{ at: 0, publish: { routing_key: 'work', headers: { poison: true } } }],
  };
}

function elapsedMs(work: () => unknown): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

function slowestStory(name: string, scenario: object): Row {
  const run = runOf(scenario, HOUR_MS);
  // The garbage of simulating the hour is not the story's to pay for.
  gc!();
  const { published } = run.world.ledger.counts;
  const messages = Array.from({ length: 21 }, (_, n) => Math.max(1, Math.round((published * n) / 20)));
  const times = messages.map((message) => elapsedMs(() => tellStory(run, message, AS_THE_PANEL_ASKS)));
  const note = `median ${median(times).toFixed(0)} ms over ${messages.length} of ${published} messages`;
  return atMost(`Slowest story after an hour at 100 messages a second, ${name} (ms)`, Math.max(...times), 200, note);
}

function previewAmongManyBindings(): Row {
  const queues = Array.from({ length: 1000 }, (_, n) => ({ name: `q${n}` }));
  const bindings = Array.from({ length: 100_000 }, (_, n) => ({
    source: 'amq.topic',
    destination: `q${n % 1000}`,
    routing_key: `region${n % 50}.*.item${n}.#`,
  }));
  const run = runOf({ queues, bindings }, 0);
  const times = [1, 2, 3, 4, 5].map((n) => {
    const publish = publishSchema.parse({ exchange: 'amq.topic', routing_key: `region${n}.shop.item${n}.sold.today` });
    return cpuMs(() => previewPublish(run, publish, AS_THE_PANEL_ASKS.bindings));
  });
  return atMost('Explaining a publish against 100,000 topic bindings (CPU ms)', median(times), 200);
}

export default (): Row[] => [
  slowestStory('no backlog', hourOf('5ms')),
  slowestStory('growing backlog', hourOf('20ms')),
  previewAmongManyBindings(),
];
