import { topicMatches } from '../broker/routing/topicMatch';
import type { RunEvent } from '../simulation/events';
import { missOf } from '../simulation/ledger/Ledger';
import type { JumpKind, PauseOn } from './protocol';

export function isKind(event: RunEvent, kind: JumpKind): boolean {
  switch (kind) {
    case 'expiry':
      return event.type === 'died' && event.reason === 'expired';
    case 'dead-letter':
      return event.type === 'dead-lettered';
    case 'drop':
      return event.type === 'lost' || event.type === 'abandoned' || missOf(event) !== null;
  }
}

/** What the event is, if the clock should pause for it. */
export function pauseReason(event: RunEvent, { drop, deadLetter, routingKey }: PauseOn): string | null {
  if (drop && isKind(event, 'drop')) return 'was dropped';
  if (deadLetter && isKind(event, 'dead-letter')) return 'was dead-lettered';
  if (routingKey && event.type === 'published' && topicMatches(routingKey, event.message.routingKey)) {
    return `was published with the key ${event.message.routingKey}`;
  }
  return null;
}
