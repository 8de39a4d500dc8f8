import type { Node, NodeChangeset } from '@xyflow/react';
import { useMemo } from 'react';
import type { NodeId } from '../../../scenario/graphIds';
import { selectNodes, useSelection } from '../../store/selection';
import type { PlacedNode } from '../diagram/graph';
import { selectedIds } from '../gestures/selected';
import { useScene } from './sceneStore';

export type FlowNode = Node<{ node: PlacedNode }, 'card'>;

// React Flow skips a node only when it is given the very same object.
const converted = new WeakMap<PlacedNode, FlowNode>();
// The card inside carries the role and the name, since the name holds counters.
const UNNAMED = { 'aria-roledescription': undefined };

function toFlowNode(node: PlacedNode, selected: boolean): FlowNode {
  const known = converted.get(node);
  if (known?.selected === selected) return known;
  const { id, x, y, width, height } = node;
  const sized = { width, height, measured: { width, height }, handles: [] };
  const fresh: FlowNode = {
    id,
    type: 'card',
    position: { x, y },
    data: { node },
    selected,
    domAttributes: UNNAMED,
    ...sized,
  };
  converted.set(node, fresh);
  return fresh;
}

export function useFlowNodes(): FlowNode[] {
  const nodes = useScene((scene) => scene.nodes);
  const selection = useSelection((state) => state.selection);
  return useMemo(() => {
    const selected = new Set(selection.kind === 'nodes' ? selection.ids : []);
    return Array.from(nodes.values(), (node) => toFlowNode(node, selected.has(node.id)));
  }, [nodes, selection]);
}

export function applySelectionChanges(changes: NodeChangeset<FlowNode>): void {
  const toggles = changes.getByType('select');
  if (toggles.length === 0) return;
  const ids = new Set(selectedIds());
  for (const { id, selected } of toggles) ids[selected ? 'add' : 'delete'](id as NodeId);
  selectNodes([...ids]);
}
