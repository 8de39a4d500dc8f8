import { isCompared, matchMode } from '../../broker/routing/headersMatch';
import type { Binding } from '../../broker/topology/types';
import type { HeadersTest } from './headerClasses';
import { KeyAutomaton } from './KeyAutomaton';

/** `opaque`: by a hash, or by a plugin that is not simulated, so no automaton describes it. */
export type Matching = 'direct' | 'topic' | 'fanout' | 'headers' | 'opaque';

/** A binding, with the way its exchange reads it. */
export interface Link extends Binding {
  readonly matching: Matching;
}

export function headersTestOf({ arguments: table }: Pick<Binding, 'arguments'>): HeadersTest {
  const mode = matchMode(table);
  const pairs = [...table].filter(([name]) => isCompared(name, mode)).sort(([a], [b]) => (a < b ? -1 : 1));
  return { any: mode?.startsWith('any') ?? false, pairs };
}

/** Whether a binding takes messages whatever their key and headers. */
export function isUnconditional(link: Link): boolean {
  if (link.matching === 'direct') return false;
  if (link.matching === 'topic') return /^#(\.#)*$/.test(link.routingKey);
  if (link.matching !== 'headers') return true;
  const { any, pairs } = headersTestOf(link);
  return !any && pairs.length === 0;
}

/** Everything that some bindings ask of a message. */
export class Conditions {
  readonly keys = new KeyAutomaton();
  readonly headers: HeadersTest[] = [];
  readonly asksKey: boolean = false;
  /** One of the bindings asks nothing. */
  readonly unconditional: boolean = false;

  constructor(links: Iterable<Link>) {
    for (const link of links) {
      if (isUnconditional(link)) this.unconditional = true;
      else if (link.matching === 'headers') {
        const test = headersTestOf(link);
        if (test.pairs.length > 0) this.headers.push(test);
      } else {
        this.asksKey = true;
        if (link.matching === 'topic') this.keys.addPattern(link.routingKey);
        else this.keys.addLiteral(link.routingKey);
      }
    }
  }
}
