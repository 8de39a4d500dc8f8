import assert from 'node:assert/strict';
import { QlobberDedup } from 'qlobber';
import { TopicTrie } from '../../src/broker/routing/TopicTrie';
import { cpuMs, describeRates, median, race } from './harness/measure';
import { atLeast, atMost, type Row } from './harness/suite';
import { eventTopics, sensorTopics, type TopicWorkload } from './workloads/topics';

const TARGETS = [
  [10, 2],
  [1000, 2.5],
  [100_000, 3],
] as const;
/** Fewer as the bindings grow, because at 100,000 a sensor key matches some 200 of them. */
const SENSOR_KEYS_PER_ROUND = [40_000, 10_000, 2000];

function againstQlobber(shape: string, workload: TopicWorkload, target: number, keysPerRound: number): Row {
  const trie = new TopicTrie<number>();
  const peer = new QlobberDedup<number>({ match_empty_levels: true });
  for (const binding of workload.bindings) trie.add(...binding);
  for (const binding of workload.bindings) peer.add(...binding);
  for (const key of workload.freshKeys(500)) assert.deepEqual(new Set(trie.match(key)), peer.match(key));
  const contender = (matcher: { match(key: string): unknown }) => () => {
    const keys = workload.freshKeys(keysPerRound);
    return () => {
      for (const key of keys) matcher.match(key);
      return keys.length;
    };
  };
  const rates = race({ Warren: contender(trie), QlobberDedup: contender(peer) });
  const name = `Topic matching, ${shape} keys, ${workload.bindings.length.toLocaleString('en')} bindings (× QlobberDedup)`;
  return atLeast(name, rates.Warren / rates.QlobberDedup, target, describeRates(rates));
}

/** Patterns and keys of the full 255 bytes, chosen to keep as many ways of matching open as they can. */
function slowestMatch(): Row {
  const longest = (unit: string) => `${unit.repeat(255).slice(0, 254)}b`;
  const keys = ['.', 'a.'].map(longest);
  const times = ['#.', '#..', '#.*.', '#.a.', '#...', '#.*.*.*.', '#.*..', '*.'].flatMap((unit) => {
    const trie = new TopicTrie<number>();
    trie.add(longest(unit), 1);
    const meanMs = (key: string) => cpuMs(() => Array.from({ length: 20 }, () => trie.match(key))) / 20;
    return keys.map((key) => median(Array.from({ length: 5 }, () => meanMs(key))));
  });
  return atMost('Slowest legal topic pattern against the worst legal key (ms)', Math.max(...times), 1);
}

export default function topicSuite(): Row[] {
  return [
    ...TARGETS.map(([size, target]) => againstQlobber('event', eventTopics(size), target, 40_000)),
    ...TARGETS.map(([size, target], index) =>
      againstQlobber('sensor', sensorTopics(size), target, SENSOR_KEYS_PER_ROUND[index]!),
    ),
    slowestMatch(),
  ];
}
