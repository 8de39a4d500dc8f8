import type { Setting } from '../../../broker/policies/types';
import type { QueueView } from '../../../broker/views';
import { formatDuration } from '../../../scenario/duration';
import { quoted } from '../../../scenario/problem';
import { withKey } from '../../search/messageClasses';
import { automaticDeaths } from '../deaths';
import { deathBy } from '../demonstrations';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { deadLetterQueueFix } from '../fixes';
import { listed, originOf } from '../wording';

export function* lossesWithoutDlx(design: Design): Generator<Mistake> {
  const graveyards = deadLetterQueues(design);
  for (const queue of design.queues.values()) {
    const causes = queue.settings.deadLetterExchange ? [] : automaticDeaths(queue);
    const [first] = causes;
    if (!first) continue;
    const isGraveyard = graveyards.has(queue.name);
    const hasLimit = causes.some(({ key }) => key.startsWith('max-length'));
    yield {
      rule: 'loss-without-dlx',
      ...design.at('queue', queue.name),
      path: design.settingPath('queue', queue.name, first),
      severity: isGraveyard ? 'hint' : undefined,
      message: `${quoted(queue.name)} has no dead-letter exchange, so it silently discards ${listed(causes.map((cause) => victimsOf(cause) + originOf(cause)))}.`,
      advice: isGraveyard
        ? 'On a dead-letter queue that is usually meant. If it is not, give it a dead-letter exchange too.'
        : `Add a dead-letter exchange${hasLimit ? ', or set overflow to reject-publish so that publishers are told' : ''}. If the loss is meant, silence this finding.`,
      demonstration: causes.map((cause) => deathBy(design, queue.name, cause)).find(Boolean),
      fix: isGraveyard ? undefined : deadLetterQueueFix(design, queue.name),
    };
  }
}

/** Queues that are fed by dead letters and by nothing that a client is known to publish. */
function deadLetterQueues(design: Design): Set<string> {
  const { graph, deadLetteringTo, deadLetteringByName, publishedTo, consumersOf } = design;
  // A delay queue's dead letters are ordinary work, on its way to where it belongs.
  const isFailure = ({ name, settings }: QueueView): boolean =>
    !settings.messageTtl || consumersOf.get(name).length > 0 || !returnsWork(design, name);
  const targets = [
    ...[...deadLetteringTo.lists]
      .filter(([name]) => name !== '' && graph.exchanges.has(name) && !publishedTo.has(name))
      .flatMap(([name, feeders]) => reachedBy(design, name, feeders.filter(isFailure))),
    ...[...deadLetteringByName.lists].filter(([, feeders]) => feeders.some(isFailure)).map(([name]) => name),
  ];
  const forRejects = graph.downstream([...deadLetteringTo.lists.keys(), ...graph.fallingBackOn.lists.keys()]);
  const takesNoWork = (queue: string): boolean =>
    graph.intoQueue.get(queue).every(({ source }) => source === '' || forRejects.has(source));
  return new Set([...new Set(targets)].filter(takesNoWork));
}

/** Where these queues' dead letters can go. A dead-letter exchange may serve ordinary queues too, under other keys. */
function reachedBy(design: Design, exchange: string, feeders: readonly QueueView[]): string[] {
  if (feeders.length === 0) return [];
  const keys = feeders.flatMap(({ settings }) => settings.deadLetterRoutingKey?.value ?? []);
  const onward = [...design.onward(exchange)].flatMap((name) => design.graph.linksFrom(name));
  if (keys.length < feeders.length || onward.some(({ matching }) => matching === 'headers' || matching === 'opaque')) {
    return onward.filter((link) => link.destinationType === 'queue').map((link) => link.destination);
  }
  return [...new Set(keys)].flatMap((key) => design.route(exchange, withKey(key)).queues);
}

/** Whether a queue is itself fed by dead letters, as the middle of a retry loop is. */
function returnsWork({ graph, deadLetteringTo, deadLetteringByName }: Design, queue: string): boolean {
  return (
    deadLetteringByName.get(queue).length > 0 ||
    graph.intoQueue.get(queue).some(({ source }) => source !== '' && deadLetteringTo.get(source).length > 0)
  );
}

function victimsOf({ key, value }: Setting<number>): string {
  if (key === 'message-ttl') return `a message that has waited ${formatDuration(value)}`;
  if (key === 'delivery-limit')
    return `a message after ${value + 1} failed deliveries, its delivery limit being ${value}`;
  return `a message whenever it would hold more than ${value}${key === 'max-length' ? '' : ' bytes'}`;
}
