import type { NodeId } from '../graphIds';
import type { Patch } from '../patch';
import type { Position } from '../schema/scenario';

export function moveNodes(positions: Iterable<readonly [NodeId, Position]>): Patch[] {
  return Array.from(positions, ([id, position]) => ({
    op: 'set',
    path: ['layout', id],
    value: position.map(Math.round),
  }));
}
