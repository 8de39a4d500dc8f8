import { quoted } from '../../scenario/problem';
import { Budget } from '../search/Budget';
import { Conditions, type Link } from '../search/Conditions';
import type { RoutingChange } from './diff';
import { messageClasses, type Example } from '../search/messageClasses';
import type { RoutingEdits } from './RoutingEdits';
import type { RoutingGraph } from '../search/RoutingGraph';

/** Compares what two designs do with the messages sent to one exchange. */
export class ExchangeComparison {
  private found = new Map<string, RoutingChange>();
  /** The exchanges that those messages can visit in either design. */
  private readonly visited: ReadonlySet<string>;

  constructor(
    private readonly exchange: string,
    private readonly graphs: readonly [before: RoutingGraph, after: RoutingGraph],
    private readonly edits: RoutingEdits,
  ) {
    this.visited = new Set(graphs.flatMap((graph) => [...graph.downstream([exchange])]));
  }

  get changes(): RoutingChange[] {
    return [...this.found.values()];
  }

  opaqueGap(): string | null {
    const opaque = this.graphs
      .flatMap((graph) => Array.from(this.visited, (name) => graph.exchanges.get(name)))
      .find((exchange) => exchange?.matching === 'opaque')?.view;
    if (!opaque) return null;
    return `Routing by ${quoted(opaque.name)}, of type ${opaque.type}, cannot be compared exactly, so more may have changed.`;
  }

  listAll(budget: Budget): void {
    const [before, after] = this.graphs.map((graph) => [...this.visited].flatMap((name) => graph.linksFrom(name)));
    const links = [...before!, ...after!.filter((link) => this.edits.links.has(link))];
    for (const example of this.classesOf(links, budget)) {
      const change = this.changeFor(example);
      if (change) this.record(change, budget);
    }
  }

  keepFirst(count: number): void {
    this.found = new Map([...this.found].slice(0, count));
  }

  /**
   * Finds a message that each queue gains and one that it loses, if there are any. Few bindings bear on any one queue,
   * so this stays small where patterns such as `#.a.#` make the combinations of queues exponential.
   */
  listEachQueue(budget: Budget): void {
    const links = this.graphs.flatMap((graph) => [...this.visited].flatMap((name) => graph.linksFrom(name)));
    const queues = links.filter((link) => link.destinationType === 'queue').map((link) => link.destination);
    for (const queue of new Set(queues)) {
      const granted = budget.steps / 4;
      const share = new Budget(granted);
      this.listQueue(queue, share);
      budget.cutShort ||= share.cutShort;
      if (!budget.spend(granted - share.steps)) return;
    }
  }

  private listQueue(queue: string, budget: Budget): void {
    const links = this.graphs.flatMap((graph) => graph.linksDeciding(queue, this.visited));
    const directions = new Set<boolean>();
    for (const example of this.classesOf(links, budget)) {
      const change = this.changeFor(example);
      if (!change) continue;
      const gained = change.after.includes(queue);
      if (gained === change.before.includes(queue) || directions.has(gained)) continue;
      this.record(change, budget);
      if (directions.add(gained).size === 2) return;
    }
  }

  private classesOf(links: readonly Link[], budget: Budget): Iterable<Example> {
    if (!budget.spend(links.length)) return [];
    const everyMessage = [...this.visited].some((name) => this.edits.withNewAlternate.has(name));
    const focus = everyMessage ? undefined : new Conditions(links.filter((link) => this.edits.links.has(link)));
    return messageClasses([new Conditions(links)], focus, budget);
  }

  private changeFor(example: Example): RoutingChange | null {
    const [before, after] = this.graphs.map((graph) => graph.queuesFor(this.exchange, example).toSorted());
    if (before!.length === after!.length && before!.every((queue, index) => queue === after![index])) return null;
    const headers = example.headers.size > 0 ? { headers: example.headers } : {};
    return { exchange: this.exchange, key: example.key, ...headers, before: before!, after: after! };
  }

  private record(change: RoutingChange, budget: Budget): void {
    budget.spend(change.before.length + change.after.length);
    const pair = JSON.stringify([change.before, change.after]);
    if (!this.found.has(pair)) this.found.set(pair, change);
  }
}
