import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { EdgeId, NodeId } from '../../../scenario/graphIds';
import type { Diagram } from '../diagram/diagram';
import { linksFrom, linksTo, type Link, type PlacedNode } from '../diagram/graph';
import { boundsOf, encloses, inflate, overlaps, type Rect } from '../diagram/rect';
import { byEdge, type Line } from '../lines/LineRouter';
import { useDiagram } from './diagramStore';

/** The part of the diagram that is worth drawing for the present view. */
export interface Scene {
  readonly nodes: ReadonlyMap<NodeId, PlacedNode>;
  /** By the id of every edge that a line stands for. */
  readonly lines: ReadonlyMap<EdgeId, Line>;
  /** Set when the view holds too much for the page: this area is then drawn as one simplified picture. */
  readonly overview: Rect | null;
}

/** In a larger scene Tab visits only the selection, and the arrows and search reach the rest. */
export const MAX_TAB_STOPS = 40;
/** So few cost little, and are all kept in the page wherever the view is. */
const FEW_NODES = 100;
const MAX_NODES = 360;
const MAX_LINES = 1500;
/** A hub can have thousands of lines to nodes out of view. A few show that they exist. */
const MAX_LINES_OUT_OF_VIEW = 24;
const MARGIN_SHARE = 0.2;

export const useScene = create<Scene>(() => ({ nodes: new Map(), lines: new Map(), overview: null }));

let area: Rect | null = null;

function isSmall({ nodes, graph }: Diagram): boolean {
  return nodes.size <= MAX_NODES && graph.links.size <= MAX_LINES;
}

export function isDrawnWhole(diagram: Diagram): boolean {
  return diagram.nodes.size <= FEW_NODES && isSmall(diagram);
}

function linksNear(diagram: Diagram, nodes: ReadonlyMap<NodeId, PlacedNode>): Link[] {
  const isOutOfView = (id: NodeId): boolean => !nodes.has(id);
  return [...nodes.keys()].flatMap((id) => {
    const leaving = linksFrom(diagram.graph, id).filter(({ edge }) => isOutOfView(edge.to));
    const arriving = linksTo(diagram.graph, id);
    return [
      ...arriving.filter(({ edge }) => !isOutOfView(edge.from)),
      ...arriving.filter(({ edge }) => isOutOfView(edge.from)).slice(0, MAX_LINES_OUT_OF_VIEW),
      ...leaving.slice(0, MAX_LINES_OUT_OF_VIEW),
    ];
  });
}

function unlessSame<Item>(old: Item | undefined, fresh: Item, isSame: (a: Item, b: Item) => boolean): Item {
  return old && isSame(old, fresh) ? old : fresh;
}

function isSameLine(a: Line, b: Line): boolean {
  const isSameLink =
    a.link.id === b.link.id && shallow(a.link.label, b.link.label) && shallow(a.link.folded, b.link.folded);
  return isSameLink && a.path.d === b.path.d && shallow(a.labelBox, b.labelBox);
}

function isNearView(rect: Rect, diagram: Diagram): boolean {
  return isDrawnWhole(diagram) || (area !== null && overlaps(rect, area));
}

/** Unlike `linksNear`, this finds the lines that only pass through the view, at the cost of looking at all of them. */
function linksPassing(diagram: Diagram): Link[] {
  const spanOf = ({ edge }: Link): Rect => boundsOf([diagram.nodes.get(edge.from)!, diagram.nodes.get(edge.to)!]);
  return linksNear(diagram, diagram.nodes).filter((link) => isNearView(spanOf(link), diagram));
}

function nodesToShow(diagram: Diagram): Iterable<PlacedNode> {
  if (!isSmall(diagram)) return area ? diagram.index.within(area) : [];
  // These keep the document's order, which is also the order of Tab.
  return diagram.nodes.values().filter((node) => isNearView(node, diagram));
}

function compose(): void {
  const { diagram, router } = useDiagram.getState();
  const inView = nodesToShow(diagram);
  // What has not changed stays the same object, so that an edit or a drag renders only what it touches.
  const before = useScene.getState();
  const nodes = new Map(Array.from(inView, (node) => [node.id, unlessSame(before.nodes.get(node.id), node, shallow)]));
  const links = nodes.size > MAX_NODES ? null : isSmall(diagram) ? linksPassing(diagram) : linksNear(diagram, nodes);
  if (!links || (links.length > MAX_LINES && nodes.size > MAX_NODES / 4)) {
    useScene.setState({ nodes: new Map(), lines: new Map(), overview: area && { ...area } });
    return;
  }
  const lines = router.route(links).map((line) => unlessSame(before.lines.get(line.link.id), line, isSameLine));
  useScene.setState({ nodes, lines: byEdge(lines), overview: null });
}

/** Takes in a margin around the view, so that most frames of a pan change nothing. */
export function lookAt(view: Rect): void {
  if (area && encloses(area, view) && view.width > area.width * 0.55) return;
  area = inflate(view, view.width * MARGIN_SHARE, view.height * MARGIN_SHARE);
  if (!isDrawnWhole(useDiagram.getState().diagram)) compose();
}

useDiagram.subscribe(({ diagram }, before) => {
  if (diagram !== before.diagram) compose();
});
compose();
