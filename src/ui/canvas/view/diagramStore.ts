import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { edgeId, type NodeId } from '../../../scenario/graphIds';
import type { TopologyView } from '../../../worker/frame';
import { useDocument } from '../../store/document';
import { useRun } from '../../store/runState';
import { buildGraph, differOnlyInUndrawnActions } from '../diagram/buildGraph';
import { diagramOf, layOut, type Diagram } from '../diagram/diagram';
import { subgraph, upstreamAndDownstream, type Graph, type PlacedNode } from '../diagram/graph';
import type { Point } from '../diagram/rect';
import { LineRouter } from '../lines/LineRouter';
import { NO_TROUBLE, troubleIn, useTrouble } from './trouble';

interface DiagramState {
  /** The whole design, whatever is in focus. */
  readonly graph: Graph;
  readonly diagram: Diagram;
  readonly router: LineRouter;
  /** While set, only this node's upstream and downstream are shown, freshly laid out. */
  readonly focus: NodeId | null;
  /** True during a drag, when only the dragged nodes' own lines are routed again. */
  readonly isPreview: boolean;
}

/** The run trails the document, so just after an edit its topology may name things that have gone. */
let topology: TopologyView | null = null;

function derive(wanted: NodeId | null): DiagramState {
  const { scenario } = useDocument.getState();
  const graph = buildGraph(scenario, topology);
  const focus = wanted && graph.nodes.has(wanted) ? wanted : null;
  const diagram = focus
    ? layOut(subgraph(graph, upstreamAndDownstream(graph, focus)), new Map())
    : layOut(graph, scenario.layout);
  return { graph, focus, diagram, router: new LineRouter(diagram), isPreview: false };
}

export const useDiagram = create<DiagramState>(() => derive(null));

function looksTheSame(a: Diagram, b: Diagram): boolean {
  if (a.nodes.size !== b.nodes.size || a.graph.links.size !== b.graph.links.size) return false;
  for (const [id, node] of a.nodes) if (!shallow(node, b.nodes.get(id))) return false;
  for (const [id, { label }] of a.graph.links) if (!shallow(label, b.graph.links.get(id)?.label)) return false;
  return true;
}

/** Most changes (a setting, a seek) leave the picture alone, and then nothing is routed or rendered again. */
export function redraw(focus: NodeId | null = useDiagram.getState().focus): void {
  const [before, after] = [useDiagram.getState(), derive(focus)];
  const isUnchanged = !before.isPreview && looksTheSame(before.diagram, after.diagram);
  useDiagram.setState(isUnchanged ? { graph: after.graph, focus: after.focus } : after);
}

export function focusOn(id: NodeId | null): void {
  if (id !== useDiagram.getState().focus) redraw(id);
}

/** Shows nodes where a drag has them so far. The document changes once, when the drag ends. */
export function previewPositions(positions: ReadonlyMap<NodeId, Point>): void {
  const { diagram, router } = useDiagram.getState();
  const nodes = new Map<NodeId, PlacedNode>(diagram.nodes);
  for (const [id, { x, y }] of positions) {
    const node = nodes.get(id);
    if (node) nodes.set(id, { ...node, x, y });
  }
  const moved = diagramOf(diagram.graph, nodes);
  useDiagram.setState({ diagram: moved, router: router.afterMoving(moved, positions), isPreview: true });
}

useDocument.subscribe(({ scenario, opened }, before) => {
  if (opened !== before.opened) {
    topology = null;
    useTrouble.setState(NO_TROUBLE);
    redraw(null);
  } else if (scenario !== before.scenario && !differOnlyInUndrawnActions(before.scenario, scenario)) redraw();
});

/** Compares what `buildGraph` reads. After most edits the run only confirms what is already drawn. */
function drawsTheSame(a: TopologyView, b: TopologyView): boolean {
  const paths = ({ edges }: TopologyView): string[] => edges.filter(({ kind }) => kind !== 'binding').map(edgeId);
  const hasSameQueues = [...b.queues].every(([name, summary]) => shallow(summary, a.queues.get(name)));
  return a.queues.size === b.queues.size && hasSameQueues && shallow(paths(a), paths(b));
}

function takeTopology(): void {
  const run = useRun.getState();
  if (!run.topology || run.topology === topology || run.scenario !== useDocument.getState().scenario) return;
  const isNews = !topology || !drawsTheSame(topology, run.topology);
  topology = run.topology;
  if (isNews) redraw();
  useTrouble.setState(troubleIn(useDiagram.getState().graph, topology));
}

useRun.subscribe(takeTopology);
takeTopology();
