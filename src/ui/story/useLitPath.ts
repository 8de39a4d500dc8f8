import { useState } from 'react';
import type { LitPath } from '../../analysis/story/story';
import { useLighting } from '../store/highlight';

function isSame(a: LitPath | null, b: LitPath | null): boolean {
  if (!a || !b) return a === b;
  return (
    a.nodes.size === b.nodes.size &&
    a.edges.size === b.edges.size &&
    [...a.nodes].every((node) => b.nodes.has(node)) &&
    [...a.edges].every(([edge, outcome]) => b.edges.get(edge) === outcome)
  );
}

/** Every answer from the worker is a new object, and lighting it anew would take the canvas from a later request. */
export function useLitPath(path: LitPath | null): void {
  const [lit, setLit] = useState(path);
  if (!isSame(lit, path)) setLit(path);
  useLighting(lit);
}
