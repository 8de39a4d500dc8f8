import type { QueueView, NodeView } from '../broker/views';
import { nodeId, type NodeId } from '../scenario/graphIds';
import type { Run } from '../simulation/Run';
import { clientLinks, type ClientConnection } from './cluster/clientLinks';
import { forecastOf, type Forecast, type Outage, type QueueForecast } from './cluster/forecast';
import { latestPublishes, type LatestPublish } from './cluster/latestPublishes';

const MAX_LISTED = 40;
/** A trial takes time for every queue and message, and past these it would make the clock stutter. */
const TRIED_UNASKED = { queues: 500, messages: 50_000 };

/** The first few of those that match a search. */
export interface Listing<Item> {
  readonly items: readonly Item[];
  readonly unlisted: number;
}

export interface ClusterNodeView extends NodeView {
  readonly clients: Listing<NodeId>;
}

export interface Placement extends Pick<QueueView, 'name' | 'type' | 'members' | 'leader'> {
  /** Publishes that wait for a leader, by the node where they arrived. */
  readonly stalled: ReadonlyMap<string, number>;
  readonly latest: LatestPublish | null;
}

export interface RestartRow {
  readonly messages: number;
  readonly stop: QueueForecast;
  readonly crash: QueueForecast;
}

function listing<Item>(all: readonly Item[]): Listing<Item> {
  return { items: all.slice(0, MAX_LISTED), unlisted: Math.max(0, all.length - MAX_LISTED) };
}

function matches(name: string, search: string): boolean {
  return name.toLowerCase().includes(search.toLowerCase());
}

export function nodes({ world, broker }: Run): ClusterNodeView[] {
  const connections = clientLinks(world);
  return broker.nodes().map((node) => {
    const links = connections.flatMap((connection) => (connection.node === node.name ? connection.links : []));
    return { ...node, clients: listing([...new Set(links.map(({ client }) => client))]) };
  });
}

export function placements(run: Run, search: string): Listing<Placement> {
  const { items, unlisted } = listing(run.broker.queues().filter(({ name }) => matches(name, search)));
  const latest = latestPublishes(run, new Set(items.map(({ name }) => name)));
  const placementOf = ({ name, type, members, leader }: QueueView): Placement => {
    return { name, type, members, leader, stalled: run.broker.stalledAt(name), latest: latest.get(name) ?? null };
  };
  return { items: items.map(placementOf), unlisted };
}

export function connections({ world }: Run, search: string): Listing<ClientConnection> {
  const isSought = ({ name, links }: ClientConnection): boolean =>
    matches(name, search) || links.some(({ client }) => matches(client, search));
  return listing(clientLinks(world).filter(isSought));
}

export function connectionsOf({ world }: Run, kind: 'producer' | 'consumer', name: string): Listing<ClientConnection> {
  const id = nodeId(kind, name);
  return listing(clientLinks(world).filter(({ links }) => links.some(({ client }) => client === id)));
}

/** What would survive if a node went down now. */
export function forecast({ world }: Run, outage: Outage): Forecast {
  return forecastOf(world, outage);
}

/** Both ways for a node to go down, side by side. Null when there is too much to try without being asked. */
export function restartTable({ world, broker }: Run, node: string, search: string): Listing<RestartRow> | null {
  if (broker.queues().length > TRIED_UNASKED.queues || world.ledger.open > TRIED_UNASKED.messages) return null;
  const crashes = forecastOf(world, { node, how: 'crash' }).queues;
  const rows = forecastOf(world, { node, how: 'stop' }).queues.map((stop, index) => {
    const { ready, unacked, held } = broker.queue(stop.queue)!;
    return { messages: ready + unacked + held, stop, crash: crashes[index]! };
  });
  return listing(rows.filter(({ stop }) => matches(stop.queue, search)));
}
