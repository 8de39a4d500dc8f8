import type { Death, Message } from '../../broker/message';
import type { EdgeId, NodeId } from '../../scenario/graphIds';
import type { Fate } from '../../simulation/ledger/Fates';
import type { Prose } from '../prose';
import type { ExchangeExplanation } from '../routing/explanation';

export interface Story {
  /** As published. Null when that has not happened yet. */
  readonly message: Message | null;
  readonly publisher: Prose;
  /** Where every copy is now. */
  readonly summary: Prose;
  readonly fates: readonly Fate[];
  readonly steps: readonly Step[];
  /** There are more steps than were asked for. */
  readonly hasMore: boolean;
  readonly next: Step | null;
  readonly path: LitPath;
}

export interface StoryOptions {
  /** How many bindings to explain for each exchange. */
  readonly bindings: number;
  readonly steps: number;
  /** Tell every lap of a loop. */
  readonly unfolded: boolean;
}

export interface Step {
  readonly timeMs: number;
  readonly tone: 'neutral' | 'good' | 'warn' | 'bad';
  readonly title: Prose;
  readonly text: Prose;
  readonly routing?: ExchangeExplanation;
  /** From an exception to what the broker is told, a link at a time. */
  readonly chain?: readonly Prose[];
  readonly deadLetter?: DeadLetter;
  /** Where 4.2 contradicts what tutorials teach: what older versions did. */
  readonly history?: Prose;
  /** Stands for laps of a loop that can be unfolded. */
  readonly folded?: boolean;
}

export interface DeadLetter {
  readonly keyBefore: string;
  readonly keyAfter: string;
  readonly deaths: readonly Death[];
}

export interface LitPath {
  readonly nodes: ReadonlySet<NodeId>;
  readonly edges: ReadonlyMap<EdgeId, 'hit' | 'miss'>;
}
