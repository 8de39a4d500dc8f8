import { distance as editDistance } from 'fastest-levenshtein';
import { EMPTY_TABLE } from '../../broker/fieldValue';
import { topicWords } from '../../broker/routing/topicMatch';
import type { Binding } from '../../broker/topology/types';
import { code, listOf, prose, sentences, type Prose } from '../prose';
import { directReason, keyDifference } from './directComparison';
import type { Judge } from './explanation';
import { lookalike } from './lookalike';
import { alignTopic, topicFaults } from './topicAlignment';
import { repairedPattern, topicReason } from './topicReason';

/** What topic and direct exchanges share: each binding is judged by whichever of the message's keys comes nearest. */
function keyJudge(keys: readonly string[], distanceTo: (bindingKey: string, keyIndex: number) => number) {
  function distance({ routingKey }: Binding): number {
    let least = Infinity;
    for (let index = 0; index < keys.length; index++) least = Math.min(least, distanceTo(routingKey, index));
    return least;
  }
  return {
    distance,
    nearestKey: (binding: Binding): string => {
      const least = distance(binding);
      return keys.find((_, index) => distanceTo(binding.routingKey, index) === least)!;
    },
    freshTerms: { routingKey: keys[0]!, arguments: EMPTY_TABLE },
    remark: extraKeysRemark(keys),
  };
}

export function extraKeysRemark(keys: readonly string[]): Prose {
  if (keys.length === 1) return [];
  return prose`CC and BCC headers add routing keys, so it is also routed by ${listOf(keys.slice(1).map(code))}.`;
}

function withKey(key: string, keys: readonly string[], reason: Prose): Prose {
  return key === keys[0] ? reason : sentences(prose`Compared with the CC or BCC key ${code(key)}.`, reason);
}

/** More than a binding key of 255 bytes can have. */
const MOST_WORDS = 257;

export function topicJudge(keys: readonly string[]): Judge {
  const words = keys.map(topicWords);
  const { nearestKey, ...common } = keyJudge(keys, (pattern, index) => {
    const patternWords = topicWords(pattern);
    const faults = topicFaults(patternWords, words[index]!);
    // Between equal numbers of faults, the pattern that spells out more of the key is the nearer.
    let shared = 0;
    for (const word of patternWords) if (words[index]!.includes(word)) shared++;
    return faults && faults * MOST_WORDS - shared;
  });
  const align = (binding: Binding) => alignTopic(topicWords(binding.routingKey), topicWords(nearestKey(binding)));
  return {
    ...common,
    explain(binding) {
      const [key, cells] = [nearestKey(binding), align(binding)];
      return { reason: withKey(key, keys, topicReason(cells)), comparison: { kind: 'topic', key, cells } };
    },
    mend(binding) {
      const routingKey = repairedPattern(align(binding));
      return routingKey === null ? null : { routingKey, arguments: binding.arguments };
    },
  };
}

export function directJudge(keys: readonly string[]): Judge {
  const folded = keys.map((key) => key.trim().toLowerCase());
  const { nearestKey, ...common } = keyJudge(keys, (bindingKey, index) =>
    bindingKey === keys[index] ? 0 : 1 + editDistance(bindingKey.trim().toLowerCase(), folded[index]!),
  );
  return {
    ...common,
    explain(binding) {
      const key = nearestKey(binding);
      return {
        reason: withKey(key, keys, directReason(binding.routingKey, key)),
        comparison: { kind: 'direct', key, difference: keyDifference(binding.routingKey, key) },
      };
    },
    mend(binding) {
      const key = nearestKey(binding);
      return lookalike(binding.routingKey, key) ? { routingKey: key, arguments: binding.arguments } : null;
    },
  };
}
