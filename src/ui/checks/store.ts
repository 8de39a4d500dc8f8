import { create } from 'zustand';
import type { Scenario } from '../../scenario/schema/scenario';
import type { CheckResult } from '../../simulation/checks';

interface ChecksState {
  /** The scenario that the results are for. */
  readonly scenario: Scenario | null;
  readonly results: readonly CheckResult[] | null;
  /** Why the checks could not be run. */
  readonly failure: string | null;
}

export const useChecks = create<ChecksState>(() => ({ scenario: null, results: null, failure: null }));
