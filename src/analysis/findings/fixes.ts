import { unusedName } from '../../scenario/edits/unusedName';
import { nodeId } from '../../scenario/graphIds';
import type { JsonValue, Patch } from '../../scenario/patch';
import { quoted, type JsonPath } from '../../scenario/problem';
import type { Design } from './Design';
import type { Fix } from './finding';

export function set(path: JsonPath, value: JsonValue): Patch {
  return { op: 'set', path, value };
}

export function remove(path: JsonPath): Patch {
  return { op: 'remove', path };
}

export function insert(section: string, value: JsonValue): Patch {
  return { op: 'insert', path: [section], value };
}

/** Removes an argument or a policy's key, and the whole policy with its last key, since an empty one is refused. */
export function removeSetting({ scenario }: Design, path: JsonPath): Patch {
  const [section, index] = path as [string, number];
  const isPolicy = section === 'policies' || section === 'operator_policies';
  return remove(isPolicy && scenario[section][index]!.definition.size === 1 ? [section, index] : path);
}

/** A name that no queue or exchange has. `amq.` is reserved, and a name has at most 255 bytes. */
export function nameAfter(design: Design, base: string, suffix: string): string {
  const wanted = `${Array.from(base.replace(/^amq\./, ''))
    .slice(0, 56)
    .join('')}.${suffix}`;
  return unusedName(wanted, (name) => design.has(nodeId('queue', name)) || design.has(nodeId('exchange', name)));
}

function boundQueue(exchange: string, queue: string, key?: string): Patch[] {
  return [
    insert('queues', { name: queue }),
    insert('bindings', { source: exchange, destination: queue, routing_key: key }),
  ];
}

/** Sends a queue's dead letters to a new queue of their own. */
export function deadLetterQueueFix(design: Design, queue: string): Fix {
  const name = nameAfter(design, queue, 'dead');
  const table = [...design.at('queue', queue).path, 'arguments'];
  return {
    label: `Dead-letter to ${quoted(name)}`,
    patches: [
      insert('queues', { name }),
      set([...table, 'x-dead-letter-exchange'], ''),
      set([...table, 'x-dead-letter-routing-key'], name),
    ],
  };
}

/** Gives whatever an exchange cannot route a queue to end in, leaving every other message's route as it is. */
export function catchAllFix(design: Design, name: string): Fix | undefined {
  const exchange = design.graph.exchanges.get(name);
  const queue = nameAfter(design, name, 'unrouted');
  if (!exchange) {
    if (name.startsWith('amq.') || design.has(nodeId('exchange', name))) return undefined;
    const patches = [insert('exchanges', { name, type: 'fanout' }), ...boundQueue(name, queue)];
    return { label: `Declare ${quoted(name)} as a fanout with a queue`, patches };
  }
  const { matching, links, alternate } = exchange;
  if (matching === 'fanout' || (matching === 'topic' && links.length === 0)) {
    const patches = boundQueue(name, queue, matching === 'topic' ? '#' : undefined);
    return { label: `Bind a new queue ${quoted(queue)}`, patches };
  }
  if (alternate !== null && !design.graph.exchanges.has(alternate)) return catchAllFix(design, alternate);
  const { path } = design.at('exchange', name);
  const hasOwnAlternate = exchange.view.alternate?.source === 'argument';
  if (path.length === 0 || name === '' || name.startsWith('amq.') || hasOwnAlternate) return undefined;
  return {
    label: `Catch them in ${quoted(queue)}`,
    patches: [
      set([...path, 'arguments', 'alternate-exchange'], queue),
      insert('exchanges', { name: queue, type: 'fanout' }),
      ...boundQueue(queue, queue),
    ],
  };
}
