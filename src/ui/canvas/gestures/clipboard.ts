import { countOf } from '../../../scenario/countOf';
import { copyNodes, pasteNodes } from '../../../scenario/edits/clipboard';
import { readScenario } from '../../../scenario/readScenario';
import { useDocument } from '../../store/document';
import { selectNodes } from '../../store/selection';
import { announce } from '../../store/toasts';
import { buildGraph } from '../diagram/buildGraph';
import { boundsOf } from '../diagram/rect';
import { freeSpot } from '../layout/placeNodes';
import type { Camera } from '../view/Camera';
import { focusOn, useDiagram } from '../view/diagramStore';
import { attempt, positionsOf } from './editDesign';
import { selectedIds, selectedNodes } from './selected';

export function copySelection(): string {
  const positions = positionsOf(selectedNodes().map((node) => [node.id, node]));
  return copyNodes(useDocument.getState().goodText, selectedIds(), positions);
}

/** Pastes copied nodes in the first free space under their originals. False if the text is something else. */
export function paste(camera: Camera, clip: string): boolean {
  const copied = readScenario(clip).scenario;
  // Whole scenarios and broker exports are for the importer, which knows what to leave out.
  if (!copied || copied.layout.size === 0 || copied.title !== '') return false;
  focusOn(null);
  const { nodes } = buildGraph(copied, null);
  const bounds = boundsOf(
    [...copied.layout].flatMap(([id, [x, y]]) => (nodes.has(id) ? { ...nodes.get(id)!, x, y } : [])),
  );
  const spot = freeSpot(bounds, useDiagram.getState().diagram.index);
  camera.letGo();
  const pasted = attempt(pasteNodes(useDocument.getState().scenario, clip, [spot.x - bounds.x, spot.y - bounds.y]));
  if (pasted) {
    selectNodes(pasted.ids);
    camera.keepInView({ ...bounds, ...spot });
    announce(`Pasted ${countOf(pasted.ids.length, 'node')}.`);
  }
  return true;
}
