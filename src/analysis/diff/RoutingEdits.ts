import { canonicalText } from '../../broker/fieldValue';
import { bindingIdentity } from '../../broker/topology/Exchange';
import type { Link } from '../search/Conditions';
import type { RoutingGraph } from '../search/RoutingGraph';

/** What was edited between two designs, as far as routing goes. A message that meets none of it routes as before. */
export class RoutingEdits {
  /** Bindings that only one design has, or whose exchange reads them differently in the other. */
  readonly links = new Set<Link>();
  readonly withNewAlternate = new Set<string>();
  readonly exchanges = new Set<string>();

  constructor(before: RoutingGraph, after: RoutingGraph) {
    for (const name of new Set(before.exchanges.keys()).union(after.exchanges)) {
      const [old, now] = [linksByEffect(before, name), linksByEffect(after, name)];
      for (const [effect, link] of old) if (!now.has(effect)) this.links.add(link);
      for (const [effect, link] of now) if (!old.has(effect)) this.links.add(link);
      if (alternateOf(before, name) !== alternateOf(after, name)) this.withNewAlternate.add(name);
    }
    for (const { source } of this.links) this.exchanges.add(source);
    for (const name of this.withNewAlternate) this.exchanges.add(name);
  }
}

function alternateOf(graph: RoutingGraph, name: string): string | null {
  return graph.exchanges.get(name)?.alternate ?? null;
}

function linksByEffect(graph: RoutingGraph, name: string): Map<string, Link> {
  const exchange = graph.exchanges.get(name);
  if (!exchange) return new Map();
  const { view, matching, links } = exchange;
  const reading = matching === 'opaque' ? `${view.type} ${canonicalText(view.arguments)}` : matching;
  return new Map(links.map((link) => [reading + bindingIdentity(link), link]));
}
