import { InputError } from '../../formats/InputError';
import { exportScenario } from '../../formats/export/exportScenario';
import { FORMAT_NAMES } from '../../formats/export/formatList';
import { quoted } from '../../scenario/problem';
import { declareDesign } from '../../simulation/declareDesign';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';

export async function exportFile(invocation: Invocation): Promise<ExitCode> {
  const { options, terminal } = invocation;
  const format = FORMAT_NAMES.find((name) => name === options.format);
  if (!format) {
    const fault = options.format === undefined ? '--format is missing' : `There is no format ${quoted(options.format)}`;
    throw new InputError(`${fault}. The formats are ${FORMAT_NAMES.join(', ')}.`);
  }
  const { scenario, imported } = await loadFile(invocation, 0, 'everything');
  const { text } = exportScenario(scenario, declareDesign(scenario), format, imported?.vhost ?? options.vhost);
  terminal.print(text.trimEnd().split('\n'));
  return 0;
}
