import type { Command } from '../channels/commands';
import { Deque } from '../collections/Deque';
import type { DelayedMessage } from '../distribution';
import type { PolicyChange } from '../policies/policyMethods';
import type { NodeState } from '../views';

export interface ClusterNode {
  readonly name: string;
  readonly state: NodeState;
  readonly side: number;
  readonly memoryAlarm: boolean;
  /** How it last went down. Other nodes see the difference until it runs again. */
  readonly crashed: boolean;
  readonly sinceMs: number;
}

/** The nodes, and which of them can reach each other. */
export class Cluster {
  /** Changes to the topology made without a majority, which take effect when their node has one again. */
  lateChanges: { readonly node: string; readonly change: Command | PolicyChange }[] = [];
  /** Delayed messages that came due while their node was down. */
  overdue = new Deque<DelayedMessage>();
  anyAlarm = false;

  private constructor(readonly nodes: Map<string, ClusterNode>) {}

  static of(names: readonly string[]): Cluster {
    const running = { state: 'running', side: 0, memoryAlarm: false, crashed: false, sinceMs: 0 } as const;
    return new Cluster(new Map(names.map((name) => [name, { name, ...running }])));
  }

  update(name: string, change: Partial<ClusterNode>): void {
    const node = this.nodes.get(name);
    if (node) this.nodes.set(name, { ...node, ...change });
    this.anyAlarm = this.all().some(({ memoryAlarm }) => memoryAlarm);
  }

  all(): ClusterNode[] {
    return Array.from(this.nodes.values());
  }

  isRunning(name: string): boolean {
    return this.nodes.get(name)?.state === 'running';
  }

  /** The first node that is running, or else the first. */
  anyNode(): string {
    const nodes = this.all();
    return (nodes.find(({ state }) => state === 'running') ?? nodes[0]!).name;
  }

  stoppedCleanly(name: string): boolean {
    return !this.isRunning(name) && !this.nodes.get(name)?.crashed;
  }

  reaches(from: string, to: string): boolean {
    const a = this.nodes.get(from);
    const b = this.nodes.get(to);
    return a?.state === 'running' && b?.state === 'running' && a.side === b.side;
  }

  /** Whether the metadata store works from that node. Nodes that are booting count. */
  hasMajority(name: string): boolean {
    const started = this.all().filter(({ state }) => state === 'running' || state === 'booting');
    const side = started.find((node) => node.name === name)?.side;
    return started.filter((node) => node.side === side).length * 2 > this.nodes.size;
  }

  /** Those of a queue's members that make up a majority and reach each other, if any do. */
  majorityAmong(members: readonly string[]): string[] {
    const groups = members.map((member) => members.filter((other) => this.reaches(member, other)));
    return groups.find((group) => group.length * 2 > members.length) ?? [];
  }

  /** An alarm on any node blocks the publishers of all that it can tell. */
  hasAlarm(name: string): boolean {
    return this.all().some((node) => node.memoryAlarm && this.reaches(name, node.name));
  }

  /** The declarer's node, then those after it in turn, the ones that it reaches first. */
  chooseMembers(first: string, count: number): string[] {
    const names = Array.from(this.nodes.keys());
    const inTurn = [...names.splice(names.indexOf(first)), ...names];
    return inTurn.sort((a, b) => Number(this.reaches(first, b)) - Number(this.reaches(first, a))).slice(0, count);
  }

  clone(): Cluster {
    const twin = new Cluster(new Map(this.nodes));
    twin.lateChanges = this.lateChanges.slice();
    twin.overdue = this.overdue.clone();
    twin.anyAlarm = this.anyAlarm;
    return twin;
  }
}
