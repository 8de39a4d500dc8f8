import type { PolicyOutcome } from '../../../broker/policies/types';
import { quoted } from '../../../scenario/problem';

/** Why a policy whose pattern matches does not apply; undefined where it does. */
export function whyLost(result: PolicyOutcome): string | undefined {
  switch (result.outcome) {
    case 'won':
      return undefined;
    case 'lower-priority':
      return `${quoted(result.winner.name)} has a higher priority (${result.winner.priority} against ${result.policy.priority}), and policies never add up.`;
    case 'tie':
      return `It ties with ${quoted(result.winner.name)} at priority ${result.policy.priority}. A real broker may pick either, so give one a higher priority.`;
    case 'unsupported-key':
      return `This type of queue has no ${result.key}, so the whole policy is skipped.`;
    case 'apply-to':
      return `It applies only to ${result.policy.applyTo.replace('_', ' ')}.`;
  }
}
