import { formatDuration } from '../../../scenario/duration';
import { canonicalText } from '../../../scenario/fieldValue';
import { edgeId, type BindingEdge, type Edge, type NodeId } from '../../../scenario/graphIds';
import { type GraphNode, type Label, type Link } from './graph';
import { sizedLabel } from './sizes';

/** More bindings than this between two nodes are folded into a last line that counts them. */
const MAX_PARALLEL = 8;

interface Context {
  readonly nodes: ReadonlyMap<NodeId, GraphNode>;
  readonly replies: ReadonlySet<Edge>;
  /** The TTL of a queue that nothing consumes from, which makes it a delay. */
  readonly delayMsOf: (queue: NodeId) => number | null;
}

export function buildLinks(edges: readonly Edge[], context: Context): Link[] {
  const distinct = new Map(edges.map((edge) => [edgeId(edge), edge]));
  const byEnds = Map.groupBy(distinct, ([, { kind, from, to }]) => `${kind} ${from.length} ${from}${to}`);
  return [...byEnds.values()].flatMap((parallel) => {
    const shown = parallel.length > MAX_PARALLEL ? parallel.slice(0, MAX_PARALLEL - 1) : parallel;
    const links = shown.map(([id, edge]): Link => ({ id, edge, label: labelOf(edge, context), folded: [] }));
    const rest = parallel.slice(shown.length);
    if (!rest[0]) return links;
    const [id, edge] = rest[0];
    return [...links, { id, edge, label: remark(`${rest.length} more keys`), folded: rest.map(([other]) => other) }];
  });
}

function remark(text: string): Label {
  return sizedLabel(text, false);
}

function labelOf(edge: Edge, { nodes, replies, delayMsOf }: Context): Label | null {
  const endsAtQueue = edge.to.startsWith('queue:');
  switch (edge.kind) {
    case 'binding':
      return bindingLabel(edge, nodes.get(edge.from)!);
    case 'consume':
      return null;
    case 'alternate':
      return remark('unroutable');
    case 'publish':
      if (replies.has(edge)) return remark('replies');
      if (endsAtQueue) return remark('default exchange');
      return edge.from.startsWith('consumer:') ? remark('republishes') : null;
    case 'dead-letter': {
      const delayMs = delayMsOf(edge.from);
      return remark(delayMs === null ? 'dead letters' : `after ${formatDuration(delayMs)}`);
    }
  }
}

function bindingLabel({ routingKey, arguments: pairs }: BindingEdge, source: GraphNode): Label | null {
  if (source.glyph !== 'headers') {
    if (routingKey !== '') return sizedLabel(routingKey, true);
    return source.glyph === 'fanout' ? null : remark('empty key');
  }
  const mode = pairs.get('x-match');
  const conditions = [...pairs].filter(([name]) => name !== 'x-match');
  if (conditions.length === 0) return remark('no headers');
  const text = conditions.map(([name, value]) => `${name}=${canonicalText(value)}`).join(' ');
  return sizedLabel(typeof mode === 'string' && conditions.length > 1 ? `${mode}: ${text}` : text, true);
}
