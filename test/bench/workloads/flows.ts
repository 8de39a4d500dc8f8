import { asReceived, eventTopics, sensorTopics, type TopicWorkload } from './topics';

/** Messages that go from one exchange through queues to consumers, which acknowledge by hand. */
export interface Flow {
  readonly name: string;
  readonly type: 'direct' | 'topic' | 'fanout';
  readonly bindings: readonly (readonly [key: string, queue: string])[];
  /** Routing keys, to each of which `uniqueSuffix` adds a number that never repeats. */
  readonly keyChoices: readonly string[];
  readonly uniqueSuffix: boolean;
  readonly consumersPerQueue: number;
  readonly prefetch: number;
  /** How often each message is rejected, and dead-lettered back to its queue, before it is acknowledged. */
  readonly rejections: number;
}

export const EXCHANGE = 'events';

const TEN = Array.from({ length: 10 }, (_, index) => index);
const PLAIN = { uniqueSuffix: false, consumersPerQueue: 1, prefetch: 100, rejections: 0 };

function topicFlow(
  topics: TopicWorkload,
  queueCount: number,
): Pick<Flow, 'type' | 'bindings' | 'keyChoices' | 'uniqueSuffix'> {
  return {
    type: 'topic',
    bindings: topics.bindings.map(([pattern], index) => [pattern, `q${index % queueCount}`]),
    keyChoices: topics.freshKeys(2000).map((key) => key.replace(/\.id\d+$/, '.id')),
    uniqueSuffix: true,
  };
}

export const FLOWS: readonly Flow[] = [
  {
    ...PLAIN,
    name: 'direct',
    type: 'direct',
    bindings: TEN.map((n) => [`k${n}`, `q${n}`]),
    keyChoices: TEN.map((n) => `k${n}`),
  },
  { ...PLAIN, name: 'topic', ...topicFlow(eventTopics(100), 100) },
  { ...PLAIN, name: 'fanout to 10', type: 'fanout', bindings: TEN.map((n) => ['#', `q${n}`]), keyChoices: ['k'] },
  { ...PLAIN, name: 'dead-letter loop', type: 'direct', bindings: [['k', 'q']], keyChoices: ['k'], rejections: 3 },
  {
    ...PLAIN,
    name: 'sensors to competing consumers',
    ...topicFlow(sensorTopics(30), 30),
    uniqueSuffix: false,
    consumersPerQueue: 4,
    prefetch: 1,
  },
];

export function queuesOf(flow: Flow): string[] {
  return [...new Set(flow.bindings.map(([, queue]) => queue))];
}

export function keysOf({ keyChoices, uniqueSuffix }: Flow, count: number): string[] {
  return asReceived(
    Array.from({ length: count }, (_, n) => keyChoices[n % keyChoices.length]! + (uniqueSuffix ? n : '')),
  );
}
