import type { NodeId } from '../../../scenario/graphIds';
import { isFlow, linksTo, type Graph, type Link } from '../diagram/graph';

/** Labelled lines reach a node in lanes, one above the other, each with its label just before the node. */
export const LANE_PITCH = 24;
/** Room for the curve that takes a line from its source to its lane. */
export const BEND_WIDTH = 64;
const ARROW_ROOM = 18;
const MERGE_ROOM = 44;
const CORNER_ROOM = 24;

export interface Lanes {
  readonly links: readonly Link[];
  /** The distance between the outermost lanes where they touch the node, which may be less than further out. */
  readonly entrySpread: number;
  /** The room between the labels and the node. */
  readonly tail: number;
}

export function lanesInto(graph: Graph, id: NodeId, isForward: (link: Link) => boolean = () => true): Lanes {
  const node = graph.nodes.get(id)!;
  const arriving = linksTo(graph, id).filter((link) => isFlow(link) && isForward(link));
  const links = arriving.some((link) => link.label) ? arriving : [];
  const spread = Math.max(0, links.length - 1) * LANE_PITCH;
  // An exchange is round, so everything meets at its tip.
  const fits = spread <= (node.kind === 'exchange' ? 0 : node.height - CORNER_ROOM);
  return { links, entrySpread: fits ? spread : 0, tail: fits ? ARROW_ROOM : MERGE_ROOM };
}

export function widthOfLanes({ links, tail }: Lanes): number {
  return links.reduce((widest, link) => Math.max(widest, (link.label?.width ?? 0) + tail + BEND_WIDTH), 0);
}
