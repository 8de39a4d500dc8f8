import { BaseEdge, getBezierPath, Position, ReactFlow, type EdgeProps } from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { createRoot } from 'react-dom/client';

const [ROWS, COLUMNS, DOTS] = [10, 5, 5000];

const nodes = Array.from({ length: ROWS * COLUMNS }, (_, i) => ({
  id: `${i}`,
  position: { x: (i % COLUMNS) * 320, y: Math.floor(i / COLUMNS) * 90 },
  data: { label: `node ${i}` },
  sourcePosition: Position.Right,
  targetPosition: Position.Left,
}));
const edges = nodes.flatMap(({ id }, i) =>
  i % COLUMNS ? { id, type: 'animated', source: `${i - 1}`, target: id } : [],
);

/** Messages on an edge as React Flow's documentation animates them: a circle with `animateMotion` for each. */
function AnimatedEdge(props: EdgeProps) {
  const [path] = getBezierPath(props);
  const count = DOTS / edges.length;
  return (
    <>
      <BaseEdge path={path} />
      {Array.from({ length: count }, (_, i) => (
        <circle key={i} r={4} fill="#0ea5b7">
          <animateMotion dur="1s" begin={`${-i / count}s`} repeatCount="indefinite" path={path} />
        </circle>
      ))}
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <ReactFlow defaultNodes={nodes} defaultEdges={edges} edgeTypes={{ animated: AnimatedEdge }} fitView />,
);
