import { create } from 'zustand';
import type { Outage } from '../../worker/cluster/forecast';

/** The outage whose button is pointed at or has the focus. */
export const useConsidered = create<{ readonly outage: Outage | null }>(() => ({ outage: null }));

export function consider(outage: Outage | null): void {
  useConsidered.setState({ outage });
}
