import type { Broker } from '../../broker/Broker';
import { EMPTY_TABLE, type FieldTable } from '../../broker/fieldValue';
import { routingType } from '../../broker/routing/exchangeTypes';
import type { Binding } from '../../broker/topology/types';
import type { ExchangeView, QueueView } from '../../broker/views';
import type { NodeId } from '../../scenario/graphIds';
import type { PublishInput } from '../../scenario/schema/publish';
import { ANY_KEY, type KeyShape, keyOf, overlap, shapeOf } from '../../scenario/keyShape';
import { MultiMap } from '../search/graphs';

/** What a message needs in order to follow the path worked out so far. */
interface Needs {
  readonly key: KeyShape;
  readonly headers: FieldTable;
  /** Set once the path leads through a dead-letter exchange. */
  readonly expiration?: 0;
}

type Inlet = { binding: Binding } | { alternateOf: ExchangeView } | { deadLettersOf: QueueView };

const NO_NEEDS: Needs = { key: ANY_KEY, headers: EMPTY_TABLE };
/** How many inlets are looked at for one binding. It also ends the walk round a loop of internal exchanges. */
const MAX_STEPS = 500;
const KEYS_PER_HASH_BINDING = 20;

/** Suggests publishes that may pass through a binding, working upstream where its exchange is internal. */
export class Approaches {
  private readonly inlets = new MultiMap<NodeId, Inlet>();

  constructor(private readonly broker: Broker) {
    for (const exchange of broker.exchanges()) {
      for (const binding of exchange.bindings.values()) {
        this.inlets.add(`${binding.destinationType}:${binding.destination}`, { binding });
      }
      if (exchange.alternate) this.inlets.add(`exchange:${exchange.alternate.value}`, { alternateOf: exchange });
    }
    for (const queue of broker.queues()) {
      const { deadLetterExchange } = queue.settings;
      if (deadLetterExchange) this.inlets.add(`exchange:${deadLetterExchange.value}`, { deadLettersOf: queue });
    }
  }

  /** The shortest ways come first. */
  *to(binding: Binding): Generator<PublishInput> {
    const waiting: [Inlet, Needs][] = [[{ binding }, NO_NEEDS]];
    const goUpstream = (node: NodeId, needs: Needs): void => {
      for (const inlet of this.inlets.get(node).slice(0, MAX_STEPS - waiting.length)) waiting.push([inlet, needs]);
    };
    for (const [inlet, later] of waiting) {
      if ('deadLettersOf' in inlet) {
        const { name } = inlet.deadLettersOf;
        const needs: Needs = { ...later, expiration: 0 };
        yield publish('', name, needs);
        goUpstream(`queue:${name}`, needs);
        continue;
      }
      const exchange = 'binding' in inlet ? this.broker.exchange(inlet.binding.source) : inlet.alternateOf;
      const needs = exchange && 'binding' in inlet ? narrow(later, routingType(exchange), inlet.binding) : later;
      if (!exchange || !needs) continue;
      if (exchange.internal) goUpstream(`exchange:${exchange.name}`, needs);
      else yield* publishesTo(exchange, needs);
    }
  }
}

function narrow(needs: Needs, type: string, binding: Binding): Needs | null {
  const key = overlap(needs.key, shapeOf(type, binding.routingKey));
  const asked = type === 'headers' ? [...binding.arguments].filter(([name]) => name !== 'x-match') : [];
  return key && { ...needs, key, headers: new Map([...asked, ...needs.headers]) };
}

/** A hash exchange picks one binding by the key, so many keys are offered. */
function* publishesTo(exchange: ExchangeView, needs: Needs): Generator<PublishInput> {
  yield publish(exchange.name, keyOf(needs.key), needs);
  const keys = routingType(exchange) === 'x-consistent-hash' ? KEYS_PER_HASH_BINDING * exchange.bindings.size : 0;
  for (let number = 1; number <= Math.min(keys, MAX_STEPS * 4); number++)
    yield publish(exchange.name, `key-${number}`, needs);
}

function publish(exchange: string, key: string, { headers, expiration }: Needs): PublishInput {
  return { exchange, routing_key: key, headers: headers.size > 0 ? headers : undefined, expiration };
}
