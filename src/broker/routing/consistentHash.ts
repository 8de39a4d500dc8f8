import { canonicalText, type FieldTable } from '../fieldValue';
import { hashText } from '../hashText';
import type { Binding } from '../topology/types';
import type { Routable } from './route';

const RANGE = 0x1_0000_0000;

/**
 * The one binding that an `x-consistent-hash` exchange picks. Each destination's first binding key is its weight.
 * As in the plugin, adding a destination moves only the keys that go to it, but the hash itself is not RabbitMQ's.
 */
export function pickByHash(exchangeArguments: FieldTable, bindings: Iterable<Binding>, message: Routable): Binding[] {
  const weighted = new Map<string, Binding>();
  let buckets = 0;
  for (const binding of bindings) {
    const destination = binding.destinationType + binding.destination;
    if (weighted.has(destination)) continue;
    weighted.set(destination, binding);
    buckets += Number(binding.routingKey);
  }
  let bucket = jumpHash(hashText(hashedText(exchangeArguments, message)), buckets);
  for (const binding of weighted.values()) {
    bucket -= Number(binding.routingKey);
    if (bucket < 0) return [binding];
  }
  return [];
}

function hashedText(exchangeArguments: FieldTable, message: Routable): string {
  const header = exchangeArguments.get('hash-header');
  if (typeof header === 'string') return canonicalText(message.headers.get(header) ?? null);
  const property = exchangeArguments.get('hash-property');
  if (property === undefined) return message.routingKey;
  return property === 'correlation_id' ? (message.correlationId ?? '') : '';
}

/** Lamping and Veach's jump consistent hash. */
function jumpHash(seed: number, buckets: number): number {
  let bucket = 0;
  for (let next = 0, state = seed; next < buckets;) {
    bucket = next;
    state = (state + 0x9e3779b9) | 0;
    next = Math.floor(((bucket + 1) * RANGE) / (scramble(state) + 1));
  }
  return bucket;
}

function scramble(state: number): number {
  const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
