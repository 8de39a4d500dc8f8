import type { FieldTable } from '../../broker/fieldValue';
import type { Binding } from '../../broker/topology/types';
import type { EdgeId } from '../../scenario/graphIds';
import type { Prose } from '../prose';
import type { KeyDifference } from './directComparison';
import type { HeaderRow } from './headersComparison';
import type { TopicCell } from './topicAlignment';

/** All that routing looks at. */
export interface Envelope {
  readonly exchange: string;
  /** The routing key, then the CC and BCC keys. */
  readonly keys: readonly string[];
  readonly headers: FieldTable;
}

export interface RoutingExplanation {
  readonly queues: readonly string[];
  /** In the order visited. */
  readonly exchanges: readonly ExchangeExplanation[];
}

export interface ExchangeExplanation {
  readonly name: string;
  readonly type: string;
  /** What the bindings do not say: how this type routes, and where the message went if none matched. */
  readonly remark: Prose;
  /** Hits, then misses from the nearest on, up to the limit asked for. */
  readonly bindings: readonly BindingExplanation[];
  readonly bindingCount: number;
  readonly hitCount: number;
  /** The lines that leave this exchange on the canvas. Of very many misses, only the nearest. */
  readonly edges: ReadonlyMap<EdgeId, 'hit' | 'miss'>;
}

export interface BindingExplanation {
  readonly binding: Binding;
  readonly matched: boolean;
  readonly reason: Prose;
  readonly comparison: Comparison | null;
}

/** `key` is the one of the message's keys that came nearest. */
export type Comparison =
  | { readonly kind: 'topic'; readonly key: string; readonly cells: readonly TopicCell[] }
  | { readonly kind: 'direct'; readonly key: string; readonly difference: KeyDifference }
  | { readonly kind: 'headers'; readonly mode: string; readonly rows: readonly HeaderRow[] };

/** What a binding compares a message with. */
export type Terms = Pick<Binding, 'routingKey' | 'arguments'>;

/** How one exchange looks at one message. */
export interface Judge {
  /** Zero for a hit, and otherwise the larger the further off. Cheap, as it is asked about every binding. */
  distance(binding: Binding): number;
  explain(binding: Binding): Pick<BindingExplanation, 'reason' | 'comparison'>;
  /** For a miss: terms close to the binding's own that would match, if there are any. */
  mend(binding: Binding): Terms | null;
  /** Terms for a new binding that is sure to match; null where no binding can be. */
  readonly freshTerms: Terms | null;
  readonly remark: Prose;
}
