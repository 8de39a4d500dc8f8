import type { QueueView } from '../../../broker/views';
import { formatDuration } from '../../../scenario/duration';
import { quoted } from '../../../scenario/problem';
import { MultiMap } from '../../search/graphs';
import { automaticDeaths } from '../deaths';
import { anyArrival, byName, deliver, undisturbed } from '../demonstrations';
import type { Design } from '../Design';
import type { Mistake } from '../finding';
import { deadLetterQueueFix, removeSetting } from '../fixes';
import type { Send } from '../sends';
import { originOf } from '../wording';

export function* expiringQueues(design: Design): Generator<Mistake> {
  for (const { name, settings } of design.queues.values()) {
    const { expires } = settings;
    if (!expires || design.consumersOf.get(name).some(({ instances }) => instances > 0)) continue;
    const path = design.settingPath('queue', name, expires);
    const arrival = anyArrival(design, name);
    yield {
      rule: 'queue-expires',
      ...design.at('queue', name),
      path,
      message: `After ${formatDuration(expires.value)}${originOf(expires)} without a consumer, ${quoted(name)} is deleted with all its messages. They are not dead-lettered, and publishing does not count as use.`,
      advice: 'Remove expires, or keep a consumer on the queue.',
      demonstration: undisturbed(design, arrival.via, deliver(arrival), expires.value),
      fix: {
        label: expires.policy === null ? 'Remove x-expires' : `Remove expires from ${quoted(expires.policy)}`,
        patches: [removeSetting(design, path)],
      },
    };
  }
}

/** What an `expiration` on the messages themselves leads to. */
export function* messageTtls(design: Design): Generator<Mistake> {
  const sendsTo = new MultiMap<string, Send>();
  for (const send of design.sends) {
    if (!/^\d+$/.test(send.expiration ?? '')) continue;
    const reached = send.messages.flatMap((message) => design.route(send.exchange, message).queues);
    for (const queue of new Set(reached)) sendsTo.add(queue, send);
  }
  for (const [name, sends] of sendsTo.lists) {
    const queue = design.queues.get(name)!;
    if (queue.type !== 'stream') yield* [...headOfLine(design, queue, sends), ...discarded(design, queue, sends)];
  }
}

function headOfLine(design: Design, { name, settings }: QueueView, sends: readonly Send[]): Mistake[] {
  if (design.consumersOf.get(name).length > 0) return [];
  const ttlMs = ({ expiration }: Send): number => Math.min(Number(expiration), settings.messageTtl?.value ?? Infinity);
  // Clients may send at any time, so they are put both before and after the script's publishes.
  const clients = sends.filter(({ atMs }) => atMs === undefined);
  const scripted = sends.filter(({ atMs }) => atMs !== undefined).sort((a, b) => a.atMs! - b.atMs!);
  let longMs = 0;
  const short = [...clients, ...scripted, ...clients].find(
    (send) => ttlMs(send) < (longMs = Math.max(longMs, ttlMs(send))),
  );
  if (!short) return [];
  const shortMs = ttlMs(short);
  const both = [longMs, shortMs].flatMap((expiration) => deliver(byName(name), { expiration }));
  return [
    {
      rule: 'ttl-head-of-line',
      ...design.at('queue', name),
      message: `${quoted(name)} gets messages that expire after ${formatDuration(shortMs)} and after ${formatDuration(longMs)}. Only the message at the head can expire, so the short one may wait up to ${formatDuration(longMs)}.`,
      advice: 'Use one queue for each delay, with x-message-ttl on the queue.',
      demonstration: { ...undisturbed(design, [name], both, shortMs), victim: 1 },
    },
  ];
}

/** Where the queue has a limit of its own, that finding covers this one. */
function discarded(design: Design, queue: QueueView, sends: readonly Send[]): Mistake[] {
  const send = sends.find(({ node }) => node);
  if (!send || queue.settings.deadLetterExchange || automaticDeaths(queue).length > 0) return [];
  const { name } = queue;
  const expiration = Number(send.expiration);
  return [
    {
      rule: 'loss-without-dlx',
      ...design.at('queue', name),
      message: `${quoted(name)} has no dead-letter exchange, so it silently discards a message from ${quoted(send.sender)} that has waited ${formatDuration(expiration)}.`,
      advice: 'Add a dead-letter exchange. If the loss is meant, silence this finding.',
      demonstration: undisturbed(design, [name], deliver(byName(name), { expiration }), expiration),
      fix: deadLetterQueueFix(design, name),
    },
  ];
}
