import { useEffect } from 'react';
import { create } from 'zustand';
import type { EdgeId, NodeId } from '../../scenario/graphIds';
import type { Tone } from '../widgets/Notice';

export interface Remark {
  readonly text: string;
  readonly tone: Tone;
}

/** What the canvas lights. Queues and consumers outside it are dimmed. */
export interface Highlight {
  readonly nodes: ReadonlySet<NodeId>;
  readonly edges: ReadonlyMap<EdgeId, 'hit' | 'miss'>;
  /** A few words to show on some nodes. */
  readonly remarks?: ReadonlyMap<NodeId, Remark>;
}

interface HighlightState {
  readonly highlight: Highlight | null;
  readonly requests: readonly Highlight[];
}

export const useHighlight = create<HighlightState>(() => ({ highlight: null, requests: [] }));

function setRequests(requests: readonly Highlight[]): void {
  useHighlight.setState({ requests, highlight: requests.at(-1) ?? null });
}

/** Lights part of the canvas while the calling component is mounted. The latest request wins. Memoise the argument. */
export function useLighting(highlight: Highlight | null): void {
  useEffect(() => {
    if (!highlight) return;
    setRequests([...useHighlight.getState().requests, highlight]);
    return () => setRequests(useHighlight.getState().requests.filter((request) => request !== highlight));
  }, [highlight]);
}
