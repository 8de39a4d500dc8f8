import type { Diff, RoutingChange } from '../../analysis/diff/diff';
import { diffScenarios } from '../../analysis/diff/diffScenarios';
import { InputError } from '../../formats/InputError';
import { countOf } from '../../scenario/countOf';
import { printValue } from '../../scenario/json/printJson';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';
import { refusalWarning } from '../refusalWarning';

export async function diff(invocation: Invocation): Promise<ExitCode> {
  const { files, options, terminal } = invocation;
  if (files.every((file) => file === '-')) throw new InputError('Only one of OLD and NEW can be standard input.');
  const before = await loadFile(invocation, 0);
  const after = await loadFile(invocation, 1);
  const result = diffScenarios(before.scenario, after.scenario);
  const { changes, gaps, deadLetters, redeclares, refused } = result;
  terminal.warn([...refusalWarning('OLD', refused[0]), ...refusalWarning('NEW', refused[1])]);
  if (options.json) {
    terminal.printJson({
      changes: changes.map(({ exchange, key, headers, before, after }) => ({ exchange, key, headers, before, after })),
      not_compared: gaps.map(({ exchange, message }) => ({ exchange, message })),
      dead_letters: deadLetters.map(({ queue, message }) => ({ queue, message })),
      redeclares: redeclares.map(({ kind, name, message }) => ({ kind, name, message })),
    });
  } else terminal.print(describeDiff(result));
  return changes.length + gaps.length > 0 ? 1 : 0;
}

function describeDiff({ changes, gaps, deadLetters, redeclares }: Diff): string[] {
  const section = (heading: string, lines: string[]): string[] => (lines.length > 0 ? ['', heading, ...lines] : []);
  let verdict = `${countOf(changes.length, 'kind')} of message would reach different queues.`;
  if (changes.length === 0)
    verdict = gaps.length > 0 ? 'Routing could not be compared in full.' : 'Routing is the same.';
  return [
    verdict,
    ...changes.flatMap(describeChange),
    ...section(
      'Not compared in full:',
      gaps.map(({ exchange, message }) => `  ${exchangeHeading(exchange)}: ${message}`),
    ),
    ...section(
      'Dead letters go elsewhere:',
      deadLetters.map(({ message }) => `  ${message}`),
    ),
    ...section(
      'To delete and declare again:',
      redeclares.map(({ message }) => `  ${message}`),
    ),
  ];
}

function describeChange({ exchange, key, headers, before, after }: RoutingChange): string[] {
  const queues = (names: readonly string[]): string => names.join(', ') || '(no queue)';
  const example = `key ${JSON.stringify(key)}${headers?.size ? `, headers ${printValue(headers)}` : ''}`;
  return [
    '',
    `${exchangeHeading(exchange)}, such as ${example}`,
    `  before: ${queues(before)}`,
    `  after:  ${queues(after)}`,
  ];
}

function exchangeHeading(name: string): string {
  return name === '' ? 'The default exchange' : `Exchange ${name}`;
}
