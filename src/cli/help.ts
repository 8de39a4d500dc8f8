import { columns } from './Terminal';
import { COMMANDS, type Command, OPTIONS, optionsOf } from './commandTable';

const ABOUT_FILE = 'A file is a scenario, a RabbitMQ definitions file, a Warren link, or - for standard input.';

export function generalHelp(): string[] {
  return [
    'Warren simulates and explains RabbitMQ routing.',
    '',
    'Usage:',
    ...[...COMMANDS].flatMap(([name, { usage, summary }]) => [`  warren ${name} ${usage}`, `      ${summary}`]),
    '',
    ABOUT_FILE,
    'Use --vhost V to pick one vhost of a definitions file, and --json for output that programs can read.',
    '"warren COMMAND --help" tells more, and "warren --version" gives the version.',
  ];
}

export function commandHelp(name: string, command: Command): string[] {
  const options = optionsOf(command).map((option) => [`  --${option} ${OPTIONS[option].value}`, OPTIONS[option].help]);
  return [
    `Usage: warren ${name} ${command.usage}`,
    '',
    command.summary,
    ABOUT_FILE,
    '',
    'Options:',
    ...columns(options),
    '',
    ...(command.exitsWith1 ? [`Exits with 1 when ${command.exitsWith1}.`] : []),
    'Exits with 2 when the input or the arguments are unusable.',
  ];
}
