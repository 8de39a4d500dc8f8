import { ReactFlow, SelectionMode, ViewportPortal, type ReactFlowProps } from '@xyflow/react';
import type { ReactElement } from 'react';
import type { NodeId } from '../../../scenario/graphIds';
import { clearSelection, selectNodes } from '../../store/selection';
import { GestureLayer } from '../controls/GestureLayer';
import type { Rect } from '../diagram/rect';
import { dragTo, dropAt } from '../gestures/arranging';
import { LineLayer } from '../lines/LineLayer';
import { NodeCard } from '../nodes/NodeCard';
import { MIN_ZOOM } from './Camera';
import { useCanvas } from './canvasContext';
import { useDiagram } from './diagramStore';
import { Overview } from './Overview';
import { useScene } from './sceneStore';
import { applySelectionChanges, useFlowNodes, type FlowNode } from './useFlowNodes';

/**
 * React Flow pans, zooms, drags and selects. Lines are Warren's own, since dots and pictures share their geometry, and
 * so are the keys and connecting, which must say why when they refuse.
 */
const SETTINGS: ReactFlowProps<FlowNode> = {
  nodeTypes: { card: NodeCard },
  minZoom: MIN_ZOOM,
  maxZoom: 2,
  nodesConnectable: false,
  nodesFocusable: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  panActivationKeyCode: null,
  multiSelectionKeyCode: ['Shift', 'Control', 'Meta'],
  selectionMode: SelectionMode.Partial,
  selectNodesOnDrag: false,
  elevateNodesOnSelect: false,
  zoomOnDoubleClick: false,
  nodeDragThreshold: 3,
  paneDragThreshold: 3,
  onNodesChange: applySelectionChanges,
  // React Flow can deselect only the nodes that it has been given, which in a large design are those in view.
  onSelectionStart: clearSelection,
  onNodeClick: ({ shiftKey, ctrlKey, metaKey }, { id }) =>
    shiftKey || ctrlKey || metaKey || selectNodes([id as NodeId]),
  onNodeDragStop: (_event, { id, position }) => dropAt(id as NodeId, position),
  onNodeDrag: (_event, { id, position }) => dragTo(id as NodeId, position),
};

export function Flow(): ReactElement {
  const { camera, readOnly } = useCanvas();
  const nodes = useFlowNodes();
  const overview = useScene((scene) => scene.overview);
  const isFocused = useDiagram((state) => state.focus !== null);
  return (
    <ReactFlow
      {...SETTINGS}
      nodes={nodes}
      nodesDraggable={!readOnly && !isFocused}
      attributionPosition={readOnly ? 'top-left' : 'bottom-right'}
      zoomOnScroll={!readOnly}
      preventScrolling={!readOnly}
      onNodeDragStart={camera.letGo}
      onMove={(event) => event && camera.letGo()}
      onPaneClick={(event) => (overview ? camera.zoomInAt(camera.pointOf(event)) : clearSelection())}
    >
      <ViewportPortal>
        {overview ? <Afar area={overview} zoom={camera.viewport.zoom} /> : <LineLayer />}
        <GestureLayer />
      </ViewportPortal>
    </ReactFlow>
  );
}

function Afar({ area, zoom }: { readonly area: Rect; readonly zoom: number }): ReactElement {
  const count = useDiagram((state) => state.diagram.nodes.size);
  const style = { translate: `${area.x}px ${area.y}px`, width: area.width, height: area.height };
  return <Overview area={area} zoom={zoom} label={`Overview of ${count} nodes. Click to zoom in.`} style={style} />;
}
