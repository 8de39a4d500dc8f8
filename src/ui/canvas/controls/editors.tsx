import type { ReactElement } from 'react';
import { changeBinding } from '../../../scenario/edits/bind';
import { setField } from '../../../scenario/edits/setField';
import { edgeId, type EdgeId, type NodeId } from '../../../scenario/graphIds';
import { pathOf } from '../../../scenario/pathOf';
import { useDocument } from '../../store/document';
import { select, selectNodes, useSelection } from '../../store/selection';
import { centreOf, rectAround } from '../diagram/rect';
import { attempt } from '../gestures/editDesign';
import { endGesture } from '../gestures/gestureStore';
import { focusOnCanvas } from '../gestures/keyboardFocus';
import { pointAt } from '../lines/path';
import { useScene } from '../view/sceneStore';
import { InlineEditor } from './InlineEditor';

const KEY_BOX = { width: 96, height: 26 };

export function KeyEditor({ id }: { readonly id: EdgeId }): ReactElement | null {
  const line = useScene((scene) => scene.lines.get(id));
  if (line?.link.edge.kind !== 'binding' || line.link.folded.length > 0) return null;
  const { edge } = line.link;
  // It ends where the label does, so that it never covers the node that follows.
  const label = line.labelBox ?? { ...pointAt(line.path, line.path.length - 18), width: 0, height: 0 };
  const centre = { x: label.x + label.width - KEY_BOX.width / 2, y: centreOf(label).y };

  function onDone(routingKey: string | null, byKey: boolean): void {
    endGesture();
    const { scenario } = useDocument.getState();
    const wasSelected = useSelection.getState().selection.kind === 'edge';
    const isChanged = routingKey !== null && routingKey !== edge.routingKey;
    const changed = isChanged ? attempt(changeBinding(scenario, edge, { routingKey }), { pins: false }) : null;
    if (changed && wasSelected) select({ kind: 'edge', edge: changed.edge });
    if (byKey) focusOnCanvas(wasSelected ? edgeId(changed?.edge ?? edge) : edge.to);
  }

  return (
    <InlineEditor
      label="Binding key"
      value={edge.routingKey}
      box={rectAround(centre, KEY_BOX)}
      growsLeft
      onDone={onDone}
    />
  );
}

/** Renames a node, or rewrites a note. */
export function NodeEditor({ id }: { readonly id: NodeId }): ReactElement | null {
  const node = useScene((scene) => scene.nodes.get(id));
  if (!node) return null;
  const isNote = node.kind === 'note';
  const value = isNote ? node.caption : node.name;

  async function change(text: string): Promise<NodeId> {
    if (isNote) {
      attempt({ patches: setField([...pathOf(useDocument.getState().scenario, id)!, 'text'], text) }, { pins: false });
      return id;
    }
    // Renaming needs the policy matcher, which is too large for the first load. The inspector has usually fetched it.
    const { rename } = await import('../../../scenario/edits/rename');
    const renamed = attempt(rename(useDocument.getState().scenario, id, text), { pins: false });
    if (renamed) selectNodes([renamed.id]);
    return renamed?.id ?? id;
  }

  async function onDone(text: string | null, byKey: boolean): Promise<void> {
    endGesture();
    const after = text === null || text === value ? id : await change(text);
    if (byKey) focusOnCanvas(after);
  }

  const box = isNote
    ? { ...node, height: Math.max(node.height, 98) }
    : { x: node.x + 40, y: node.y + 5, width: node.width - 46, height: 24 };
  return (
    <InlineEditor
      label={isNote ? 'Note text' : 'New name'}
      value={value}
      box={box}
      multiline={isNote}
      onDone={(text, byKey) => void onDone(text, byKey)}
    />
  );
}
