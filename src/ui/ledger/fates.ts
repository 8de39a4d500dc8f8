import type { Fate } from '../../simulation/ledger/Fates';
import type { Tone } from '../widgets/Notice';

export const FATES: Record<Fate, { readonly label: string; readonly help: string; readonly tone: Tone }> = {
  'confirmed-safe': {
    label: 'Confirmed and safe',
    help: 'Its producer uses confirms, the broker confirmed it, and no copy has been lost.',
    tone: 'good',
  },
  'lost-unnoticed': {
    label: 'Lost without the producer knowing',
    help: 'It reached no queue, or a copy was lost, and the producer was told nothing of it.',
    tone: 'bad',
  },
  refused: {
    label: 'Refused, and the producer knows',
    help: 'From a nack, a return, a channel error, or a confirm that never came.',
    tone: 'warn',
  },
  'processed-twice': {
    label: 'Processed twice',
    help: 'A consumer did the work again, after a lost ack or because the producer sent it again.',
    tone: 'bad',
  },
};
