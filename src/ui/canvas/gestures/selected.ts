import type { NodeId } from '../../../scenario/graphIds';
import { useSelection } from '../../store/selection';
import type { PlacedNode } from '../diagram/graph';
import { useDiagram } from '../view/diagramStore';

export function selectedIds(): readonly NodeId[] {
  const { selection } = useSelection.getState();
  return selection.kind === 'nodes' ? selection.ids : [];
}

export function selectedNodes(): PlacedNode[] {
  const { nodes } = useDiagram.getState().diagram;
  return selectedIds().flatMap((id) => nodes.get(id) ?? []);
}
