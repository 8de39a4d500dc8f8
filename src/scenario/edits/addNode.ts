import { type NodeId, type NodeKind, nodeId } from '../graphIds';
import type { JsonValue, Patch } from '../patch';
import type { Position, Scenario } from '../schema/scenario';
import { SECTION_OF } from '../sections';
import { moveNodes } from './moveNodes';
import { unusedName } from './unusedName';

export interface NewNode {
  readonly position?: Position;
  /** Gets a number if it is taken. */
  readonly name?: string;
  readonly fields?: Readonly<Record<string, JsonValue>>;
}

/** A new exchange is a topic one because its first binding, "#", then routes whatever is published. */
const STARTING_FIELDS: Record<NodeKind, Readonly<Record<string, JsonValue>>> = {
  producer: { rate: 1 },
  exchange: { type: 'topic' },
  queue: {},
  consumer: {},
  note: { text: '' },
};

export function addNode(scenario: Scenario, kind: NodeKind, node: NewNode = {}): { id: NodeId; patches: Patch[] } {
  const taken = new Set(scenario[SECTION_OF[kind]].map(({ name }) => name));
  const name = unusedName(node.name ?? `${kind}-1`, (candidate) => taken.has(candidate));
  const id = nodeId(kind, name);
  const value = { name, ...STARTING_FIELDS[kind], ...node.fields };
  const placing = node.position ? moveNodes([[id, node.position]]) : [];
  return { id, patches: [{ op: 'insert', path: [SECTION_OF[kind]], value }, ...placing] };
}
