import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { InputError } from '../formats/InputError';
import { nearestName } from '../scenario/nearestName';
import { quoted } from '../scenario/problem';
import { type Streams, Terminal } from './Terminal';
import { COMMANDS, type Command, type ExitCode, OPTIONS, type Options, optionsOf } from './commandTable';
import { commandHelp, generalHelp } from './help';

/** Runs one command line, and gives its exit code. It never throws. */
export async function main(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    terminal.warn([`warren: ${error instanceof InputError ? error.message : `Unexpected failure. ${String(error)}`}`]);
    return 2;
  }
}

async function dispatch([name, ...args]: readonly string[], terminal: Terminal): Promise<ExitCode> {
  const show = (lines: string[]): ExitCode => {
    terminal.print(lines);
    return 0;
  };
  if (name === undefined)
    throw new InputError(`Give a command: ${[...COMMANDS.keys()].join(', ')}. See "warren --help".`);
  if (name === '--version' || name === '-v') return show([version]);
  if (name === '--help' || name === '-h') return show(generalHelp());
  if (name === 'help') return dispatch([...args.slice(0, 1), '--help'], terminal);

  const command = COMMANDS.get(name);
  if (!command && name.startsWith('-'))
    throw new InputError('The command comes before its options. See "warren --help".');
  if (!command) {
    const nearest = nearestName(name, [...COMMANDS.keys()]);
    throw new InputError(`There is no command ${quoted(name)}. The nearest is "${nearest}". See "warren --help".`);
  }
  const { files, options } = readArguments(name, command, args);
  if (options.help) return show(commandHelp(name, command));
  if (files.length < command.files[0] || files.length > command.files[1]) {
    const fault = files.length < command.files[0] ? 'A file is missing' : 'There are too many arguments';
    throw new InputError(`${fault}. Usage: warren ${name} ${command.usage}`);
  }
  return (await command.load())({ files, options, terminal });
}

/** Not in strict mode, which would refuse a routing key that begins with a dash. */
function readArguments(name: string, command: Command, args: string[]): { files: string[]; options: Options } {
  const { positionals, values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const known = optionsOf(command);
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const option = known.find((candidate) => candidate === token.name);
    if (!option) {
      throw new InputError(`"${name}" has no option ${quoted(token.rawName)}. It takes --${known.join(', --')}.`);
    }
    const takesValue = OPTIONS[option].type === 'string';
    const isNextOption = !token.inlineValue && known.some((other) => token.value === `--${other}`);
    if (takesValue && (token.value === undefined || isNextOption)) throw new InputError(`--${option} needs a value.`);
    if (!takesValue && token.value !== undefined) throw new InputError(`--${option} takes no value.`);
    if (takesValue && !('multiple' in OPTIONS[option]) && seen.has(option))
      throw new InputError(`--${option} is given twice.`);
    seen.add(option);
  }
  return { files: positionals, options: values as Options };
}
