import { writtenEdges } from '../../../scenario/designEdges';
import { declaredNodes } from '../../../scenario/designNodes';
import { BUILT_IN_EXCHANGES } from '../../../scenario/exchangeTypes';
import { nodeId, splitNodeId, type NodeId } from '../../../scenario/graphIds';
import type { Scenario } from '../../../scenario/schema/scenario';
import { changedSections } from '../../../scenario/SharedSections';
import type { TopologyView } from '../../../worker/frame';
import { buildLinks } from './buildLinks';
import { consumerLook, exchangeLook, producerLook, queueLook, summaryFromArguments, type Look } from './captions';
import { graphOf, type Graph, type GraphNode, type Origin } from './graph';
import { replyEdges } from './replyEdges';
import { sizedNode } from './sizes';

/**
 * All that the canvas shows: the design, whatever the script will declare or bind (so that nothing moves when it
 * does), and the paths that policies add in the running broker.
 */
export function buildGraph(design: Scenario, topology: TopologyView | null): Graph {
  const scenario = withScriptedTopology(design);
  const nodes = new Map<NodeId, GraphNode>();
  const add = (id: NodeId, look: Look, origin: Origin = 'design'): void => {
    if (!nodes.has(id)) nodes.set(id, sizedNode(id, origin, look));
  };
  const ttlsMs = new Map<NodeId, number | null>();

  for (const producer of scenario.producers) add(nodeId('producer', producer.name), producerLook(producer));
  for (const [index, exchange] of scenario.exchanges.entries()) {
    add(
      nodeId('exchange', exchange.name),
      exchangeLook(exchange),
      index < design.exchanges.length ? 'design' : 'script',
    );
  }
  for (const [index, queue] of scenario.queues.entries()) {
    const summary = topology?.queues.get(queue.name) ?? summaryFromArguments(queue);
    ttlsMs.set(nodeId('queue', queue.name), summary.ttlMs);
    add(nodeId('queue', queue.name), queueLook(summary), index < design.queues.length ? 'design' : 'script');
  }
  for (const consumer of scenario.consumers) add(nodeId('consumer', consumer.name), consumerLook(consumer));
  for (const { name, text } of scenario.notes) add(nodeId('note', name), { glyph: 'note', caption: text });

  const byPolicy = topology?.edges.filter(({ kind, from }) => kind !== 'binding' && nodes.has(from)) ?? [];
  const edges = [...writtenEdges(scenario).map(({ edge }) => edge), ...byPolicy];
  const published = design.script.flatMap((action) => (action.kind === 'publish' ? [action.publish.exchange] : []));
  const builtIn = published.filter((name) => BUILT_IN_EXCHANGES.has(name)).map((name) => nodeId('exchange', name));
  for (const id of [...edges.flatMap(({ from, to }) => [from, to]), ...builtIn]) {
    if (!nodes.has(id)) add(id, ...onlyMentioned(id));
  }

  for (const { kind, from } of edges) if (kind === 'consume') ttlsMs.delete(from);
  const replies = new Set(replyEdges(scenario, edges));
  return graphOf(
    nodes,
    buildLinks([...edges, ...replies], { nodes, replies, delayMsOf: (queue) => ttlsMs.get(queue) ?? null }),
  );
}

/** Publishing by hand changes the document, but seldom the graph, and a large one takes long to build again. */
export function differOnlyInUndrawnActions(a: Scenario, b: Scenario): boolean {
  const isScriptAlone = Object.keys(changedSections(a, b)).every((section) => section === 'script');
  return isScriptAlone && !a.script.some(isDrawn) && !b.script.some(isDrawn);
}

function isDrawn(action: Scenario['script'][number]): boolean {
  if (action.kind === 'publish') return !!action.publish.reply_to || BUILT_IN_EXCHANGES.has(action.publish.exchange);
  return action.kind === 'bind' || action.kind === 'declare_queue' || action.kind === 'declare_exchange';
}

function withScriptedTopology(design: Scenario): Scenario {
  const [exchanges, queues, bindings] = [[...design.exchanges], [...design.queues], [...design.bindings]];
  const declared = declaredNodes(design);
  const isNew = (id: NodeId): boolean => !declared.has(id) && Boolean(declared.add(id));
  for (const action of design.script) {
    if (action.kind === 'bind') bindings.push(action.bind);
    if (action.kind === 'declare_queue' && isNew(nodeId('queue', action.declare_queue.name))) {
      queues.push(action.declare_queue);
    }
    if (action.kind === 'declare_exchange' && isNew(nodeId('exchange', action.declare_exchange.name))) {
      exchanges.push(action.declare_exchange);
    }
  }
  return { ...design, exchanges, queues, bindings };
}

function onlyMentioned(id: NodeId): [Look, Origin] {
  const { kind, name } = splitNodeId(id);
  const type = kind === 'exchange' ? BUILT_IN_EXCHANGES.get(name) : undefined;
  if (!type) return [{ glyph: kind, caption: 'not declared' }, 'undeclared'];
  return [{ glyph: exchangeLook({ type }).glyph, caption: `${type} · built in` }, 'built-in'];
}
