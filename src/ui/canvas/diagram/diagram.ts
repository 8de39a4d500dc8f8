import type { NodeId } from '../../../scenario/graphIds';
import type { Scenario } from '../../../scenario/schema/scenario';
import { placeNodes } from '../layout/placeNodes';
import type { Graph, PlacedNode } from './graph';
import { boundsOf, type Rect } from './rect';
import { RectIndex } from './RectIndex';

/** A graph whose nodes have their places. */
export interface Diagram {
  readonly graph: Graph;
  readonly nodes: ReadonlyMap<NodeId, PlacedNode>;
  readonly index: RectIndex<PlacedNode>;
  readonly bounds: Rect;
}

export function diagramOf(graph: Graph, nodes: ReadonlyMap<NodeId, PlacedNode>): Diagram {
  return { graph, nodes, index: new RectIndex(nodes.values()), bounds: boundsOf(nodes.values()) };
}

export function layOut(graph: Graph, layout: Scenario['layout']): Diagram {
  return diagramOf(graph, placeNodes(graph, new Map(Array.from(layout, ([id, [x, y]]) => [id, { x, y }]))));
}
