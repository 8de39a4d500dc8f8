import { create } from 'zustand';
import type { Diff } from '../../analysis/diff/diff';
import type { Scenario } from '../../scenario/schema/scenario';
import type { Baseline } from '../store/document';

interface DiffState {
  /** The two designs that were compared. */
  readonly scenario: Scenario | null;
  readonly baseline: Baseline | null;
  readonly diff: Diff | null;
  /** Why they could not be compared. */
  readonly failure: string | null;
}

export const useDiff = create<DiffState>(() => ({ scenario: null, baseline: null, diff: null, failure: null }));
