import { FORMAT_NAMES } from '../formats/export/formatList';
import type { Terminal } from './Terminal';

export const OPTIONS = {
  port: { type: 'string', value: 'N', help: 'The port to listen on. 0 takes any free one.' },
  until: {
    type: 'string',
    value: '60s',
    help: 'When to stop. By default the moment in a link; else 60s, or the last action or check if later.',
  },
  exchange: { type: 'string', value: 'X', help: 'The exchange to publish to. "" is the default exchange.' },
  key: { type: 'string', value: 'K', help: 'The routing key. By default empty.' },
  header: {
    type: 'string',
    multiple: true,
    value: 'NAME=VALUE',
    help: 'A header; may be repeated. VALUE is JSON if it parses, otherwise text.',
  },
  format: { type: 'string', value: 'F', help: `One of ${FORMAT_NAMES.join(', ')}.` },
  base: { type: 'string', value: 'URL', help: 'Where Warren is hosted. By default the address of "warren serve".' },
  vhost: { type: 'string', value: 'V', help: 'Which vhost of a definitions file, where several hold topology.' },
  json: { type: 'boolean', value: '', help: 'Print JSON instead of text for people.' },
  help: { type: 'boolean', short: 'h', value: '', help: 'Show this help.' },
} as const;

export type OptionName = keyof typeof OPTIONS;

export type Options = {
  readonly [Name in OptionName]?: (typeof OPTIONS)[Name] extends { multiple: true }
    ? string[]
    : (typeof OPTIONS)[Name]['type'] extends 'string'
      ? string
      : boolean;
};

export interface Invocation {
  /** As many as the command's usage allows. */
  readonly files: readonly string[];
  readonly options: Options;
  readonly terminal: Terminal;
}

/** 1 means that the command worked, and the answer is bad news. Unusable input throws an `InputError`. */
export type ExitCode = 0 | 1;

export interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly exitsWith1?: string;
  readonly files: readonly [min: number, max: number];
  readonly options: readonly OptionName[];
  /** Each command loads only its own code, which keeps start-up short. */
  readonly load: () => Promise<(invocation: Invocation) => Promise<ExitCode>>;
}

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    serve: {
      usage: '[FILE] [--port N]',
      summary: 'Serve the playground to this machine alone, and open FILE in it.',
      files: [0, 1],
      options: ['port'],
      load: async () => (await import('./commands/serve')).serve,
    },
    run: {
      usage: 'FILE [--until 60s]',
      summary: 'Play a scenario, then print its queues and its checks.',
      exitsWith1: 'a check fails, or the run halts at a limit',
      files: [1, 1],
      options: ['until', 'json'],
      load: async () => (await import('./commands/run')).run,
    },
    route: {
      usage: 'FILE --exchange X --key K [--header NAME=VALUE]...',
      summary: 'Show which queues a message reaches, and why each binding hits or misses.',
      files: [1, 1],
      options: ['exchange', 'key', 'header', 'json'],
      load: async () => (await import('./commands/route')).route,
    },
    lint: {
      usage: 'FILE',
      summary: 'List the mistakes in a design.',
      exitsWith1: 'a finding is an error',
      files: [1, 1],
      options: ['json'],
      load: async () => (await import('./commands/lint')).lint,
    },
    diff: {
      usage: 'OLD NEW',
      summary: 'List the messages that would reach different queues.',
      exitsWith1: 'routing differs, or could not be compared in full',
      files: [2, 2],
      options: ['json'],
      load: async () => (await import('./commands/diff')).diff,
    },
    export: {
      usage: 'FILE --format F',
      summary: 'Print the design as definitions, a script, Terraform, client code or a diagram.',
      files: [1, 1],
      options: ['format'],
      load: async () => (await import('./commands/export')).exportFile,
    },
    link: {
      usage: 'FILE [--base URL]',
      summary: 'Print a link that opens FILE in the playground.',
      files: [1, 1],
      options: ['base'],
      load: async () => (await import('./commands/link')).link,
    },
  }),
);

export function optionsOf(command: Command): OptionName[] {
  return [...command.options, 'vhost', 'help'];
}
