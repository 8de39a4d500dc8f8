import type { Message } from '../../broker/message';
import type { NodeId } from '../../scenario/graphIds';
import { messageIdOf, type ClientRef, type RunEvent } from '../../simulation/events';
import type { Fate, Fates } from '../../simulation/ledger/Fates';
import { missOf, type Loss, type Miss } from '../../simulation/ledger/Ledger';
import { describeEvent } from './describeEvent';

export type LogKind =
  | 'publish'
  | 'route'
  | 'deliver'
  | 'ack'
  | 'requeue'
  | 'death'
  | 'drop'
  | 'confirm'
  | 'client'
  | 'action'
  | 'topology'
  | 'cluster';

/** The events that add up to one of the ledger's figures. */
export type LedgerEntry =
  | { readonly event: 'published' | 'enqueued' | 'acked' | 'dead-lettered' }
  | { readonly loss: Loss | 'any' }
  | { readonly miss: Miss | 'any' }
  | { readonly fate: Fate };

export interface LogFilter {
  readonly message?: number;
  readonly node?: NodeId;
  readonly kind?: LogKind;
  readonly text?: string;
  readonly entry?: LedgerEntry;
}

export interface Logged {
  readonly number: number;
  readonly timeMs: number;
  readonly event: RunEvent;
  readonly client: ClientRef | null;
  readonly kind: LogKind;
}

const KINDS: Record<RunEvent['type'], LogKind | null> = {
  published: 'publish',
  derived: 'publish',
  routed: 'route',
  enqueued: 'route',
  delayed: 'route',
  stalled: 'route',
  released: null,
  delivered: 'deliver',
  handled: 'deliver',
  acked: 'ack',
  'ack-ignored': 'ack',
  requeued: 'requeue',
  died: 'death',
  held: 'death',
  'dead-lettered': 'death',
  unroutable: 'drop',
  discarded: 'drop',
  refused: 'drop',
  lost: 'drop',
  abandoned: 'drop',
  confirmed: 'confirm',
  returned: 'confirm',
  'client-changed': 'client',
  'consumer-cancelled': 'client',
  waiting: 'client',
  answered: 'client',
  'channel-closed': 'client',
  'connection-closed': null,
  'connection-blocked': 'client',
  'connection-unblocked': 'client',
  action: 'action',
  'action-done': 'action',
  'exchange-declared': 'topology',
  'exchange-deleted': 'topology',
  'queue-declared': 'topology',
  'queue-deleted': 'topology',
  bound: 'topology',
  unbound: 'topology',
  'policy-set': 'topology',
  'policy-cleared': 'topology',
  'node-changed': 'cluster',
  'network-changed': 'cluster',
  'alarm-changed': 'cluster',
  'leader-changed': 'cluster',
  halted: 'cluster',
};

/** Null for an event that would only repeat its neighbour. */
export function kindOf(event: RunEvent, client: ClientRef | null): LogKind | null {
  const routine =
    (event.type === 'handled' && event.outcome === 'ack' && !event.again) ||
    (event.type === 'action-done' && !event.refusal) ||
    (event.type === 'channel-closed' && client?.kind === 'script');
  return routine ? null : KINDS[event.type];
}

export function messageOf(event: RunEvent): Message | null {
  if ('copy' in event) return event.copy.message;
  return 'message' in event && typeof event.message === 'object' ? event.message : null;
}

export function isAckedEntry(entry: LedgerEntry | undefined): boolean {
  return entry !== undefined && 'event' in entry && entry.event === 'acked';
}

function addsTo(event: RunEvent, entry: LedgerEntry, fates: Fates): boolean {
  if ('event' in entry) return event.type === entry.event;
  if ('miss' in entry) return entry.miss === 'any' ? missOf(event) !== null : missOf(event) === entry.miss;
  if ('fate' in entry) return event.type === 'published' && fates.of(event.message.id).includes(entry.fate);
  return (event.type === 'lost' || event.type === 'abandoned') && (entry.loss === 'any' || entry.loss === event.reason);
}

/** `fates` are those of the present, since a message's fate is settled after its publish. */
export function passes({ event, client, kind }: Logged, filter: LogFilter, fates: Fates): boolean {
  if (filter.kind !== undefined && kind !== filter.kind) return false;
  if (filter.message !== undefined && messageIdOf(event) !== filter.message) return false;
  if (filter.entry && !addsTo(event, filter.entry, fates)) return false;
  if (filter.node === undefined && !filter.text) return true;
  const { text, nodes } = describeEvent(event, client);
  if (filter.node && !nodes.includes(filter.node) && `${client?.kind}:${client?.name}` !== filter.node) return false;
  return (
    !filter.text || `${messageOf(event)?.routingKey ?? ''} ${text}`.toLowerCase().includes(filter.text.toLowerCase())
  );
}
