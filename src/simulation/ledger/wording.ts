import type { DeathReason } from '../../broker/message';
import type { Loss, Miss } from './Ledger';

// A few words for each reason, shared by the canvas, the event log and the ledger.

export const LOSS_WORDS: Record<Loss, string> = {
  'no-dead-letter-exchange': 'no dead-letter exchange',
  'dead-letter-exchange-missing': 'dead-letter exchange does not exist',
  'dead-letter-unroutable': 'dead letter matched no binding',
  'dead-letter-cycle': 'dead-letter cycle cut',
  'dead-letter-refused': 'dead letter refused',
  purged: 'purged',
  'queue-deleted': 'queue deleted',
  'transient-message': 'transient message in a restart',
  'transient-queue': 'transient queue in a restart',
  unflushed: 'not yet on disk at the crash',
  'strategy-changed': 'dead-letter strategy changed',
  halted: 'run halted',
  'auto-acked-then-crashed': 'auto-acked before a crash',
  'auto-acked-then-threw': 'auto-acked before an exception',
};

export const MISS_WORDS: Record<Miss, string> = {
  unroutable: 'no binding matched',
  returned: 'returned: no binding matched',
  full: 'refused: queue full',
  unavailable: 'refused: queue unavailable',
  discarded: 'channel closed',
};

export const DEATH_WORDS: Record<DeathReason, string> = {
  expired: 'expired',
  rejected: 'rejected',
  maxlen: 'over the length limit',
  delivery_limit: 'delivery limit reached',
};
