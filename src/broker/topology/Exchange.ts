import { canonicalText } from '../fieldValue';
import { routingHeaders } from '../message';
import { alternateExchange } from '../policies/settings';
import type { AppliedPolicies, Setting } from '../policies/types';
import { pickByHash } from '../routing/consistentHash';
import { routingType, type RoutingType } from '../routing/exchangeTypes';
import { headersMatch } from '../routing/headersMatch';
import { KeyIndex } from '../routing/KeyIndex';
import type { Routable } from '../routing/route';
import { TopicTrie } from '../routing/TopicTrie';
import type { Binding, ExchangeDefinition, Route } from './types';

/** Equal for the same binding of one source. Arguments are part of it, on any exchange type. */
export function bindingIdentity(binding: Binding): string {
  const { destinationType, destination, routingKey } = binding;
  const table = binding.arguments.size === 0 ? '' : canonicalText(binding.arguments);
  return JSON.stringify([destinationType, destination, routingKey, table]);
}

export class Exchange {
  readonly routing: RoutingType;
  readonly alternate: Setting<string> | null;
  /** By `classOf`, routes that involve no other exchange, and so hold until this one's bindings change. */
  readonly knownRoutes = new Map<string | number, Route>();
  /** Built by the first message that needs it. */
  private index: KeyIndex<Binding> | TopicTrie<Binding> | undefined;

  constructor(
    readonly definition: ExchangeDefinition,
    readonly policies: AppliedPolicies,
    readonly bindings = new Map<string, Binding>(),
  ) {
    this.routing = routingType(definition);
    this.alternate = alternateExchange(definition.arguments, policies);
  }

  add(identity: string, binding: Binding): void {
    this.bindings.set(identity, binding);
    this.index?.add(binding.routingKey, binding);
    this.forgetRoutes();
  }

  remove(binding: Binding): void {
    this.bindings.delete(bindingIdentity(binding));
    this.index?.remove(binding.routingKey, binding);
    this.forgetRoutes();
  }

  forgetRoutes(): void {
    if (this.knownRoutes.size > 0) this.knownRoutes.clear();
  }

  /** Equal for messages that are sure to match the same bindings. Null if there is no telling. */
  classOf({ routingKey, extraKeys }: Routable): string | number | null {
    if (extraKeys.length > 0) return null;
    const { type } = this.definition;
    if (type === 'direct') return routingKey;
    if (type === 'fanout') return 0;
    return (type === 'topic' && (this.index as TopicTrie<Binding> | undefined)?.classOf(routingKey)) || null;
  }

  match(message: Routable): readonly Binding[] {
    switch (this.routing) {
      case 'direct':
      case 'topic':
        return this.matchKeys(message);
      case 'fanout':
        return Array.from(this.bindings.values());
      case 'headers': {
        const headers = routingHeaders(message);
        return Array.from(this.bindings.values()).filter((binding) => headersMatch(binding.arguments, headers));
      }
      case 'x-consistent-hash':
        return pickByHash(this.definition.arguments, this.bindings.values(), message);
      case 'not-simulated':
        return [];
    }
  }

  private matchKeys({ routingKey, extraKeys }: Routable): readonly Binding[] {
    const index = (this.index ??= this.buildIndex());
    if (extraKeys.length === 0) return index.match(routingKey);
    return Array.from(new Set([routingKey, ...extraKeys].flatMap((key) => index.match(key))));
  }

  private buildIndex(): KeyIndex<Binding> | TopicTrie<Binding> {
    const index = this.routing === 'topic' ? new TopicTrie<Binding>() : new KeyIndex<Binding>();
    for (const binding of this.bindings.values()) index.add(binding.routingKey, binding);
    return index;
  }
}
