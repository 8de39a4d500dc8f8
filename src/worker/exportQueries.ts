import { type Exported, exportScenario } from '../formats/export/exportScenario';
import type { Format } from '../formats/export/formatList';
import { declareDesign } from '../simulation/declareDesign';
import type { Run } from '../simulation/Run';

/** Exports the design, and not what the script has made of it since. */
export function write({ scenario }: Run, format: Format, vhost?: string): Exported {
  return exportScenario(scenario, declareDesign(scenario), format, vhost);
}
