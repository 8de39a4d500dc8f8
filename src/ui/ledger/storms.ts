import { create } from 'zustand';
import type { Storm } from '../../simulation/ledger/Storms';
import { onFrame } from '../store/runWorker';

export const useStorms = create<{ readonly storms: readonly Storm[] }>(() => ({ storms: [] }));

onFrame(({ storms }) => {
  if (storms.length > 0 || useStorms.getState().storms.length > 0) useStorms.setState({ storms });
});
