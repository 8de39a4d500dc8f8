import { NO_POLICIES } from '../policies/matching';
import type { Policy } from '../policies/types';
import { Exchange } from './Exchange';
import { PREDECLARED_EXCHANGES } from './predeclared';
import type { Binding } from './types';

/** The metadata store. Clones of a broker share one until either changes it. */
export class Topology {
  readonly exchanges = new Map<string, Exchange>();
  queueIds = new Map<string, number>();
  policies: readonly Policy[] = [];
  private readonly incoming = { queue: new Map<string, Set<Binding>>(), exchange: new Map<string, Set<Binding>>() };

  static predeclared(): Topology {
    const topology = new Topology();
    for (const definition of PREDECLARED_EXCHANGES) {
      topology.exchanges.set(definition.name, new Exchange(definition, NO_POLICIES));
    }
    return topology;
  }

  addBinding(identity: string, binding: Binding): void {
    this.exchanges.get(binding.source)?.add(identity, binding);
    this.incoming[binding.destinationType].getOrInsert(binding.destination, new Set()).add(binding);
  }

  removeBinding(binding: Binding): void {
    this.exchanges.get(binding.source)?.remove(binding);
    const incoming = this.incoming[binding.destinationType];
    const bindings = incoming.get(binding.destination);
    if (bindings?.delete(binding) && bindings.size === 0) incoming.delete(binding.destination);
  }

  bindingsTo(destinationType: Binding['destinationType'], destination: string): Binding[] {
    return Array.from(this.incoming[destinationType].get(destination) ?? []);
  }

  clone(): Topology {
    const twin = new Topology();
    twin.queueIds = new Map(this.queueIds);
    twin.policies = this.policies;
    for (const [name, { definition, policies, bindings }] of this.exchanges) {
      twin.exchanges.set(name, new Exchange(definition, policies, new Map(bindings)));
    }
    for (const type of ['queue', 'exchange'] as const) {
      for (const [name, bindings] of this.incoming[type]) twin.incoming[type].set(name, new Set(bindings));
    }
    return twin;
  }
}
