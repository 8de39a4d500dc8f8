import { useDocument } from '../../store/document';
import { useSelection } from '../../store/selection';
import { boundsOf, encloses, inflate } from '../diagram/rect';
import { selectedNodes } from '../gestures/selected';
import type { Camera } from './Camera';
import { focusOn, useDiagram } from './diagramStore';
import { lookAt } from './sceneStore';

/** A first click opens the inspector. Were the view to move at once, a second click would miss. */
const SETTLE_MS = 280;

/** Keeps the view sensible as documents open, the diagram grows, panels take room and nodes are asked for. */
export function steerCamera(camera: Camera): () => void {
  let size = { width: 0, height: 0 };
  let settling: ReturnType<typeof setTimeout> | undefined;

  function makeRoom(wasAllInView: boolean): void {
    if (document.querySelector('.canvas-surface:active')) return makeRoomSoon(wasAllInView);
    settling = undefined;
    const { bounds } = useDiagram.getState().diagram;
    const wanted = wasAllInView ? bounds : boundsOf(selectedNodes());
    const isFramed = wasAllInView && camera.reframe(true);
    // Centring on a selection that is larger than the view would only take the user away from where they were.
    const fits = wasAllInView || (wanted.width <= camera.view.width && wanted.height <= camera.view.height);
    if (!isFramed && fits && wanted.width > 0) camera.keepInView(wanted);
  }

  function makeRoomSoon(wasAllInView: boolean): void {
    settling = setTimeout(makeRoom, SETTLE_MS, wasAllInView);
  }

  function onViewChange(): void {
    const before = size;
    size = camera.size;
    if (size.width === 0) return;
    if (before.width === 0) camera.open();
    else if (settling === undefined && (size.width !== before.width || size.height !== before.height)) {
      const { bounds } = useDiagram.getState().diagram;
      makeRoomSoon(camera.keepsAllInView || encloses(inflate(camera.clearView(before), 40), bounds));
    }
    lookAt(camera.view);
  }

  const stops = [
    () => clearTimeout(settling),
    camera.onChange(onViewChange),
    useDocument.subscribe(({ opened }, before) => {
      if (opened !== before.opened) camera.open();
    }),
    useDiagram.subscribe(({ diagram, focus }, before) => {
      if (focus !== before.focus) {
        camera.open();
        const centre = diagram.nodes.get((focus ?? before.focus)!);
        if (centre) camera.keepInView(centre);
      } else if (diagram !== before.diagram) camera.reframe(false);
    }),
    useSelection.subscribe(({ revealed }, before) => {
      if (revealed === before.revealed) return;
      if (revealed.some((id) => !useDiagram.getState().diagram.nodes.has(id))) focusOn(null);
      const nodes = revealed.flatMap((id) => useDiagram.getState().diagram.nodes.get(id) ?? []);
      if (nodes.length > 0) camera.reveal(boundsOf(nodes));
    }),
  ];
  onViewChange();
  return () => stops.forEach((stop) => stop());
}
