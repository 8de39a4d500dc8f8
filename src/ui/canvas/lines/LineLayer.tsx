import { Check, X } from 'lucide-react';
import { memo, type KeyboardEvent, type ReactElement } from 'react';
import { edgeId } from '../../../scenario/graphIds';
import { useHighlight, type Highlight } from '../../store/highlight';
import { select, selectNodes, useSelection } from '../../store/selection';
import type { Link } from '../diagram/graph';
import { setGesture } from '../gestures/gestureStore';
import { useCanvas } from '../view/canvasContext';
import { MAX_TAB_STOPS, useScene } from '../view/sceneStore';
import { useTrouble, type Trouble } from '../view/trouble';
import { describeEdge } from './describeEdge';
import type { Line } from './LineRouter';
import './lines.css';
import { arrowhead } from './path';

type LineState = 'plain' | 'hit' | 'miss' | 'refused' | 'not-in-effect';

interface LineProps {
  readonly line: Line;
  readonly state: LineState;
  /** `near` when one of its ends is selected. */
  readonly emphasis: 'none' | 'near' | 'selected';
  readonly isTabStop: boolean;
}

function stateOf({ id, folded }: Link, highlight: Highlight | null, trouble: Trouble): LineState {
  const lit = folded.some((other) => highlight?.edges.get(other) === 'hit') ? 'hit' : highlight?.edges.get(id);
  if (lit) return lit;
  if (trouble.refusedEdges.has(id)) return 'refused';
  return trouble.absent.has(id) ? 'not-in-effect' : 'plain';
}

export function LineLayer(): ReactElement {
  const scene = useScene();
  const highlight = useHighlight((state) => state.highlight);
  const trouble = useTrouble();
  const selection = useSelection((state) => state.selection);
  const selectedEdge = selection.kind === 'edge' ? scene.lines.get(edgeId(selection.edge)) : undefined;
  const selectedNodes = new Set(selection.kind === 'nodes' ? selection.ids : []);

  const shown = Array.from(new Set(scene.lines.values()), (line): LineProps => {
    const isNear = selectedNodes.has(line.link.edge.from) || selectedNodes.has(line.link.edge.to);
    const emphasis = line === selectedEdge ? 'selected' : isNear ? 'near' : 'none';
    const state = stateOf(line.link, highlight, trouble);
    return { line, state, emphasis, isTabStop: emphasis !== 'none' || scene.nodes.size <= MAX_TAB_STOPS };
  });
  // Where lines share a trunk, the one that matters must lie on top. A second stroke does that without reordering.
  const raised = shown.filter(({ state, emphasis }) => state === 'hit' || emphasis !== 'none');

  return (
    <div className="canvas-lines">
      <svg>
        {shown.map((props) => (
          <Stroke key={props.line.link.id} {...props} />
        ))}
        {raised.map((props) => (
          <path
            key={props.line.link.id}
            className={`${classOf(props)} raised`}
            d={props.line.path.d}
            strokeDashoffset={-props.line.path.length}
          />
        ))}
      </svg>
      {shown.map((props) => props.line.labelBox && <LineLabel key={props.line.link.id} {...props} />)}
    </div>
  );
}

function classOf({ line, state, emphasis }: LineProps): string {
  return `canvas-line ${line.link.edge.kind} is-${state} emphasis-${emphasis}`;
}

function choose({ edge, folded }: Link): void {
  // The inspector of a node lists all of its bindings.
  if (folded.length > 0) selectNodes([edge.to]);
  else select({ kind: 'edge', edge });
}

/** Choosing a binding's key opens it for editing; the rest is edited in the inspector. */
function useActivate({ link }: Line): () => void {
  const { readOnly } = useCanvas();
  return () => {
    choose(link);
    const isByHeaders = useScene.getState().nodes.get(link.edge.from)?.glyph === 'headers';
    if (readOnly || link.edge.kind !== 'binding' || link.folded.length > 0 || isByHeaders) return;
    setGesture({ kind: 'editing-key', edge: link.id });
  };
}

const Stroke = memo(function Stroke(props: LineProps): ReactElement {
  const { link, path, labelBox } = props.line;
  const activate = useActivate(props.line);
  const asButton = !labelBox && {
    role: 'button',
    tabIndex: props.isTabStop ? 0 : -1,
    'aria-label': describeEdge(link.edge),
    'data-item': link.id,
    onKeyDown: (event: KeyboardEvent) => (event.key === 'Enter' || event.key === 'Delete') && choose(link),
  };
  return (
    <g className={classOf(props)} onClick={() => choose(link)} onDoubleClick={activate} {...asButton}>
      <path className="line-reach" d={path.d} />
      {/* Dashes are counted from the end, so that those on a shared trunk coincide. */}
      <path className="line-stroke" d={path.d} strokeDashoffset={-path.length} />
      <path className="line-arrow" d={arrowhead(path)} />
    </g>
  );
});

const OUTCOMES: Record<LineState, string> = {
  plain: '',
  hit: ', matches',
  miss: ', does not match',
  refused: ', refused',
  'not-in-effect': ', not in effect now',
};

const LineLabel = memo(function LineLabel(props: LineProps): ReactElement {
  const { line, state, emphasis, isTabStop } = props;
  const { id, edge, folded } = line.link;
  const [label, box] = [line.link.label!, line.labelBox!];
  const activate = useActivate(line);
  const outcome = state === 'hit' && edge.kind !== 'binding' ? ', taken' : OUTCOMES[state];
  const meaning = folded.length > 0 ? label.fullText : describeEdge(edge);
  // Voice control picks a button by the words on it.
  const name = `${meaning.includes(label.text) ? meaning : `${meaning}: ${label.text}`}${outcome}`;
  return (
    <button
      type="button"
      className={`${classOf(props)} line-label nopan ${label.isKey ? 'mono' : ''}`}
      style={{ left: box.x + box.width / 2, top: box.y, maxWidth: box.width }}
      data-item={id}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={name}
      title={label.text === label.fullText ? name : label.fullText}
      onClick={emphasis === 'selected' ? activate : () => choose(line.link)}
      onKeyDown={({ key }) => (key === 'F2' ? activate() : key === 'Delete' && choose(line.link))}
    >
      {state === 'hit' && <Check aria-hidden />}
      {(state === 'miss' || state === 'refused') && <X aria-hidden />}
      <span>{label.text}</span>
    </button>
  );
});
