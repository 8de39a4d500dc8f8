import { type SampleTraffic, sampleTraffic } from '../analysis/traffic/sampleTraffic';
import type { Run } from '../simulation/Run';

export function sample(run: Run): SampleTraffic {
  return sampleTraffic(run.scenario);
}
