import type { QueueView } from '../../../broker/views';
import { formatDuration } from '../../../scenario/duration';
import { escapePattern } from '../../../scenario/namePattern';
import { quoted } from '../../../scenario/problem';
import { exchangeLabel } from '../../prose';
import type { Budget } from '../../search/Budget';
import type { Example } from '../../search/messageClasses';
import { asDeadLetter, type Arrival } from '../Arrivals';
import { automaticDeaths, deadLetterRoutes, type DeadLetterRoute } from '../deaths';
import { deliver, deliverAndReject, undisturbed, rejection } from '../demonstrations';
import type { Design } from '../Design';
import type { Fix, Mistake } from '../finding';
import { deadLetterQueueFix, set } from '../fixes';
import { canDo } from '../reactions';
import { namesOf, originOf } from '../wording';

const CLASSES_TRIED = 64;
const QUEUES_FOLLOWED = 32;

/** The three ways in which dead letters come back to where they died and do harm. */
export function* deadLetterLoops(design: Design): Generator<Mistake> {
  // Dead letters can come back only by way of a queue that dead-letters in its turn.
  const feeders = [...design.deadLetteringTo.lists.values()].flat();
  const leadingOn = design.graph.upstream(
    feeders.flatMap(({ name }) => design.graph.intoQueue.get(name).map(({ source }) => source)),
  );
  const inReportedCycle = new Set<string>();
  const reportedDelays = new Set<string>();
  for (const queue of design.queues.values()) {
    const exchange = queue.settings.deadLetterExchange?.value;
    if (exchange === undefined || !leadingOn.has(exchange)) continue;
    const found = new Map<Mistake['rule'], Mistake>();
    design.search(queue.name, (budget) => {
      for (const route of deadLetterRoutes(design, queue, budget).take(CLASSES_TRIED)) {
        const mistakes = [
          straightBack(design, queue, route),
          cycle(design, queue, route.arrival, inReportedCycle, budget),
          retryToAll(design, queue, route, reportedDelays, budget),
        ];
        for (const mistake of mistakes) if (mistake && !found.has(mistake.rule)) found.set(mistake.rule, mistake);
      }
      return found.size > 0 || undefined;
    });
    yield* found.values();
  }
}

function straightBack(design: Design, queue: QueueView, { arrival, targets }: DeadLetterRoute): Mistake | undefined {
  if (!targets.includes(queue.name)) return undefined;
  const setting = queue.settings.deadLetterExchange!;
  const path = design.settingPath('queue', queue.name, setting);
  return {
    rule: 'dead-letter-returns',
    ...design.at('queue', queue.name),
    path,
    message: `${quoted(queue.name)} dead-letters to ${exchangeLabel(setting.value)}${originOf(setting)}, which routes back to it. A message rejected there returns to the same queue at once.`,
    advice:
      queue.policy?.name === setting.policy
        ? "Anchor the policy's pattern, or exclude this queue from it."
        : 'Dead-letter to another queue, with a TTL there if a delayed retry is meant.',
    demonstration: rejection(design, queue.name, arrival),
    fix: leaveLoopFix(design, queue),
  };
}

function leaveLoopFix(design: Design, { name, policy, settings }: QueueView): Fix {
  if (settings.deadLetterExchange?.source !== 'policy' || !policy) return deadLetterQueueFix(design, name);
  const exclusion = `^(?!${escapePattern(name)}$)`;
  const { pattern } = policy;
  const rest = /^(\^[^|]*|)$/.test(pattern) ? pattern.slice(1) : `.*(?:${pattern})`;
  return {
    label: `Exclude it from ${quoted(policy.name)}`,
    patches: [set([...design.policyPath(policy), 'pattern'], exclusion + rest)],
  };
}

/** A quorum queue's default delivery limit is a last resort, not a way out that the design relies on. */
function diesUnrejected(design: Design, queue: QueueView): boolean {
  return (
    queue.settings.deadLetterExchange !== null &&
    automaticDeaths(queue).some(({ source }) => source !== 'default') &&
    !design.consumersOf.get(queue.name).some((consumer) => canDo(consumer, 'reject'))
  );
}

function lapFrom(design: Design, start: QueueView, message: Example, budget: Budget): QueueView[] | undefined {
  const walks = [{ lap: [start], message }];
  const seen = new Set<string>();
  for (const { lap, message } of walks) {
    const queue = lap.at(-1)!;
    const deadLetter = asDeadLetter(queue, message);
    for (const name of design.route(queue.settings.deadLetterExchange!.value, deadLetter, budget).queues) {
      if (name === start.name) return lap;
      if (seen.size >= QUEUES_FOLLOWED || seen.has(name)) continue;
      seen.add(name);
      const next = design.queues.get(name)!;
      if (diesUnrejected(design, next)) walks.push({ lap: [...lap, next], message: deadLetter });
    }
  }
  return undefined;
}

function cycle(
  design: Design,
  queue: QueueView,
  arrival: Arrival,
  reported: Set<string>,
  budget: Budget,
): Mistake | undefined {
  if (reported.has(queue.name) || !diesUnrejected(design, queue)) return undefined;
  const lap = lapFrom(design, queue, arrival.message, budget);
  if (!lap) return undefined;
  const names = lap.map(({ name }) => name);
  for (const name of names) reported.add(name);
  const lapMs = lap.reduce((sum, { settings }) => sum + (settings.messageTtl?.value ?? Infinity), 0);
  return {
    rule: 'dead-letter-cycle',
    ...design.at('queue', queue.name),
    message: `A message that expires or hits a limit goes round ${[...names, queue.name].map(quoted).join(' → ')} with no rejection on the way, so RabbitMQ drops it as it re-enters ${quoted(queue.name)}.`,
    advice: 'Have a consumer reject the message somewhere in the loop, or end the loop in a queue that keeps it.',
    demonstration:
      lapMs < Infinity ? undisturbed(design, [...arrival.via, ...names], deliver(arrival), lapMs) : undefined,
    fix: leaveLoopFix(design, lap.at(-1)!),
  };
}

function retryToAll(
  design: Design,
  queue: QueueView,
  { arrival, targets }: DeadLetterRoute,
  reported: Set<string>,
  budget: Budget,
): Mistake | undefined {
  const deadLetter = asDeadLetter(queue, arrival.message);
  for (const name of targets.slice(0, QUEUES_FOLLOWED)) {
    const delay = design.queues.get(name)!;
    const { messageTtl, deadLetterExchange } = delay.settings;
    if (!messageTtl || !deadLetterExchange || name === queue.name || reported.has(name)) continue;
    const again = design.route(deadLetterExchange.value, asDeadLetter(delay, deadLetter), budget).queues;
    if (again.length < 2 || !again.includes(queue.name)) continue;
    const first = new Set(design.route(arrival.publish.exchange, arrival.publish, budget).queues);
    const others = again.filter((other) => other !== queue.name && first.has(other));
    if (others.length === 0) continue;
    reported.add(name);
    const actions = deliverAndReject(arrival, queue.name);
    return {
      rule: 'retry-fans-out',
      ...design.at('queue', name),
      path: design.settingPath('queue', name, deadLetterExchange),
      message: `After ${formatDuration(messageTtl.value)}, ${quoted(name)} sends a retry for ${quoted(queue.name)} back through ${exchangeLabel(deadLetterExchange.value)}, so it is also delivered again to ${namesOf(others)}.`,
      advice: `Give each queue a delay queue of its own, which returns messages through the default exchange with the queue's name as the key.`,
      demonstration: undisturbed(design, [...arrival.via, queue.name], actions, messageTtl.value),
      fix: returnByNameFix(design, queue, delay, deadLetter.key),
    };
  }
  return undefined;
}

function returnByNameFix(design: Design, queue: QueueView, delay: QueueView, key: string): Fix | undefined {
  const exchange = queue.settings.deadLetterExchange!.value;
  const feeders = exchange === '' ? design.deadLetteringByName.get(delay.name) : design.deadLetteringTo.get(exchange);
  if (feeders.length > 1) return undefined;
  const argument = ({ name }: QueueView, key: string): (string | number)[] => [
    ...design.at('queue', name).path,
    'arguments',
    key,
  ];
  return {
    label: `Return to ${quoted(queue.name)} only`,
    patches: [
      set(argument(delay, 'x-dead-letter-exchange'), ''),
      set(argument(delay, 'x-dead-letter-routing-key'), queue.name),
      // The retried message comes back under the queue's name, and must still find the delay queue the next time.
      set(argument(queue, 'x-dead-letter-routing-key'), key),
    ],
  };
}
