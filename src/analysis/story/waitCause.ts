import type { Copy } from '../../broker/message';
import type { ConsumerView, QueueView } from '../../broker/views';
import type { ScriptStep } from '../../simulation/script/steps';
import { countOf } from '../../scenario/countOf';
import { code, prose, sentences, type Prose } from '../prose';
import type { Wait } from './Recorder';
import { timeText } from './wording';

/** Why a queue is not handing messages out, as a clause; null if nothing stands in the way. */
export function holdUp(queue: QueueView, consumers: readonly ConsumerView[], tense: 'is' | 'was'): Prose | null {
  const had = tense === 'is' ? 'has' : 'had';
  if (queue.leader === null) return prose`the queue ${tense} unavailable${tense === 'is' ? '' : ' at first'}`;
  if (consumers.length === 0) return prose`the queue ${had} no consumer`;
  const active = consumers.filter(({ state }) => state === 'ready' || state === 'full');
  if (active.length === 0) return prose`the queue ${tense} cut off from its consumer`;
  if (active.some(({ state }) => state === 'ready')) return null;
  const limits = new Set(active.map(({ prefetch }) => prefetch));
  const limit = limits.size === 1 && !limits.has(0) ? ` of ${active[0]!.prefetch}` : '';
  const single = consumers.some(({ state }) => state === 'standby') ? 'single active ' : '';
  return prose`${active.length > 1 ? 'every' : 'the'} ${single}consumer's prefetch${limit} ${tense} full`;
}

/** A wait that is over. Its cause is what stood in the way when it began. */
export function pastWait({ sinceMs, copy, queue, consumers }: Wait, untilMs: number): Prose | null {
  if (untilMs === sinceMs) return null;
  const cause = holdUp(queue, consumers, 'was');
  const others = copy.requeues === 0 ? queue.ready - 1 : 0;
  const crowd = others > 0 && prose`${countOf(others, 'message was', 'messages were')} there before it`;
  const reasons = cause && crowd ? prose`${cause}, and ${crowd}` : cause || crowd;
  return prose`It waited ${timeText(untilMs - sinceMs)}${reasons ? prose`: ${reasons}` : []}.`;
}

export function lifetime({ expiresMs }: Copy): string {
  return expiresMs === null ? 'has no TTL' : `lives until ${timeText(expiresMs)}`;
}

export const ONLY_THE_HEAD: Prose = prose`Only the message at the head of a queue can expire.`;

/** How a copy came through the outages of its queue's nodes that fell within a wait. */
export function outagesSurvived(wait: Wait, untilMs: number, done: readonly ScriptStep[]): Prose | null {
  const { sinceMs, queue, copy } = wait;
  const outage = done
    .flatMap(({ action }) => {
      if (action.at < sinceMs || action.at > untilMs) return [];
      if (action.kind === 'stop_node') return { node: action.stop_node, verb: 'stopped', at: action.at };
      return action.kind === 'crash_node' ? { node: action.crash_node, verb: 'crashed', at: action.at } : [];
    })
    .findLast(({ node }) => queue.members.includes(node));
  if (!outage) return null;
  const kept = copy.message.persistent && queue.durable;
  if (queue.type === 'classic' && !kept) return null;
  const why =
    queue.type === 'classic'
      ? 'it is persistent, in a durable queue'
      : `a ${queue.type === 'quorum' ? 'quorum queue' : 'stream'} stores every message, persistent or not`;
  return sentences(
    prose`Node ${code(outage.node)} ${outage.verb} at ${timeText(outage.at)}, and the message survived: ${why}.`,
    queue.type === 'classic' &&
      outage.verb === 'crashed' &&
      prose`After a crash, a classic queue marks all that it recovers as ${code('redelivered')}.`,
  );
}
