import { create } from 'zustand';
import type { EdgeId, NodeId, NodeKind } from '../../../scenario/graphIds';
import type { Point } from '../diagram/rect';

/** What the user is in the middle of. Points are in diagram coordinates. */
export type Gesture =
  | { readonly kind: 'none' }
  | { readonly kind: 'placing'; readonly node: NodeKind; readonly at: Point }
  | {
      readonly kind: 'connecting';
      readonly from: NodeId;
      readonly at: Point;
      readonly over: NodeId | null;
      /** What dropping here would mean, or why it cannot be done. */
      readonly verdict: { readonly possible: boolean; readonly text: string } | null;
    }
  | { readonly kind: 'choosing-target'; readonly from: NodeId; readonly droppedAt: Point | null }
  | { readonly kind: 'searching' }
  | { readonly kind: 'editing-key'; readonly edge: EdgeId }
  | { readonly kind: 'editing-node'; readonly node: NodeId };

export const useGesture = create<{ readonly gesture: Gesture }>(() => ({ gesture: { kind: 'none' } }));

export function setGesture(gesture: Gesture): void {
  useGesture.setState({ gesture });
}

export function endGesture(): void {
  setGesture({ kind: 'none' });
}
