import { useState } from 'react';
import type { LitPath } from '../../analysis/story/story';
import { useLighting } from '../store/highlight';

function isSame(a: LitPath | null, b: LitPath | null): boolean {
  if (!a || !b) return a === b;
  return (
    a.nodes.size === b.nodes.size &&
    a.edges.size === b.edges.size &&
    a.nodes.isSubsetOf(b.nodes) &&
    a.edges.entries().every(([edge, outcome]) => b.edges.get(edge) === outcome)
  );
}

/**
 * Every answer from the worker is a new object, and lighting it anew would take the canvas from a later request. Returns
 * the path as an object that changes only when the path does.
 */
export function useLitPath(path: LitPath | null): LitPath | null {
  const [lit, setLit] = useState(path);
  if (!isSame(lit, path)) setLit(path);
  useLighting(lit);
  return lit;
}
