import { topicWords } from '../../../broker/routing/topicMatch';
import { writtenBinding } from '../../../scenario/edits/writtenBinding';
import { quoted } from '../../../scenario/problem';
import { edgeOf } from '../../../simulation/design/edges';
import { MultiMap } from '../../search/graphs';
import { withKey } from '../../search/messageClasses';
import { sending } from '../demonstrations';
import type { Design } from '../Design';
import type { Fix, Mistake } from '../finding';
import { insert, nameAfter, set } from '../fixes';
import { namesOf } from '../wording';

const MANY_KEYS = 5;

export function* patternedDirectKeys(design: Design): Generator<Mistake> {
  for (const [name, { matching, links }] of design.graph.exchanges) {
    if (name === '' || matching !== 'direct' || links.length < MANY_KEYS) continue;
    const byPattern = new MultiMap<string, string>();
    for (const key of new Set(links.map(({ routingKey }) => routingKey))) {
      for (const pattern of generalisations(key)) byPattern.add(pattern, key);
    }
    let [pattern, keys]: [string, readonly string[]] = ['', []];
    for (const entry of byPattern.lists) if (entry[1].length > keys.length) [pattern, keys] = entry;
    if (keys.length < MANY_KEYS) continue;
    yield {
      rule: 'direct-could-be-topic',
      ...design.at('exchange', name),
      message: `${keys.length} keys of the direct exchange ${quoted(name)} fit ${quoted(pattern)}, such as ${namesOf(keys.slice(0, 2))}. Each new one needs a binding of its own.`,
      advice: 'A topic exchange routes these keys the same, and lets one binding take the whole family.',
    };
  }
}

/** The narrowest patterns first. */
function generalisations(key: string): string[] {
  const words = topicWords(key);
  return words.length < 2 ? [] : [...words.map((_, index) => words.with(index, '*').join('.')), `${words[0]}.#`];
}

export function* competingServices(design: Design): Generator<Mistake> {
  for (const [queue, consumers] of design.consumersOf.lists) {
    const view = design.queues.get(queue);
    const link = design.graph.intoQueue.get(queue).find(({ matching }) => matching === 'fanout');
    // `worker-1` and `worker-2` are one service.
    const services = new Set(consumers.map(({ name }) => serviceOf(name)));
    if (!link || services.size < 2 || view?.type === 'stream' || view?.settings.singleActiveConsumer?.value) continue;
    yield {
      rule: 'competing-services',
      ...design.at('queue', queue),
      message: `${namesOf(consumers.map(({ name }) => name))} all read ${quoted(queue)}, so each message goes to only one of them. The fanout ${quoted(link.source)} copies to queues, not to consumers.`,
      advice: 'If each service needs every message, give each a queue of its own.',
      demonstration: sending(design, link.source, withKey('example')),
      fix: ownQueuesFix(design, queue),
    };
  }
}

function serviceOf(consumer: string): string {
  return consumer.replace(/[-_. ]?\d{1,9}$/, '');
}

/** Each new queue is a copy of the shared one, so that no service loses a binding, a limit or its dead letters. */
function ownQueuesFix(design: Design, destination: string): Fix {
  const { durable, arguments: table } = design.queues.get(destination)!;
  const links = design.graph.intoQueue.get(destination).filter(({ source }) => source !== '');
  const byService = new MultiMap<string, (string | number)[]>();
  for (const { name, queues } of design.consumersOf.get(destination)) {
    byService.add(serviceOf(name), [...design.at('consumer', name).path, 'queues', queues.indexOf(destination)]);
  }
  const patches = [...byService.lists].slice(1).flatMap(([service, paths]) => {
    const name = nameAfter(design, service, 'inbox');
    return [
      insert('queues', { name, durable: durable && undefined, arguments: table.size > 0 ? table : undefined }),
      ...links.map((link) => insert('bindings', writtenBinding(edgeOf({ ...link, destination: name })))),
      ...paths.map((path) => set(path, name)),
    ];
  });
  return { label: 'Give each its own queue', patches };
}
