import { InputError } from '../../formats/InputError';
import { exportScenario } from '../../formats/export/exportScenario';
import { FORMAT_NAMES } from '../../formats/export/formatList';
import { countOf } from '../../scenario/countOf';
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
  const { text, remarks } = exportScenario(scenario, declareDesign(scenario), format, imported?.vhost ?? options.vhost);
  // The output usually goes straight to a file, where nobody would see that something is missing.
  if (remarks.length > 0)
    terminal.warn([
      `Read the top of the output: it has ${countOf(remarks.length, 'note')} on what it leaves out, changes or needs.`,
    ]);
  terminal.print(text.trimEnd().split('\n'));
  return 0;
}
