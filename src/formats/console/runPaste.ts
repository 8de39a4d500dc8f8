import { countOf } from '../../scenario/countOf';
import { quoted } from '../../scenario/problem';
import { InputError } from '../InputError';
import { ADMIN_OPTIONS, withLongOptions } from './adminSyntax';
import { type Arguments, readArguments } from './arguments';
import { rabbitmqadmin } from './rabbitmqadmin';
import { CTL_OPTIONS, rabbitmqctl } from './rabbitmqctl';
import { type Command, readPaste } from './readPaste';
import { Failure, type Printed, type Session } from './session';

export interface Answer {
  /** The command without its credentials. Empty for a remark about the paste as a whole. */
  readonly command: string;
  readonly output: string;
  readonly failed: boolean;
  readonly hints: readonly string[];
}

const MAX_LINES = 1000;
const HIDDEN = '***';
const SECRET_OPTIONS = ['password', 'username', 'base-uri', 'erlang-cookie'];
/** Commands about these have secrets among their plain arguments. */
const ABOUT_SECRETS = /user|password|parameter|shovel|federation|eval/;

/** Runs each command in pasted text, one after another. It never throws over what was pasted. */
export function runPaste(pasted: string, session: Session): Answer[] {
  const remark = (hint: string, failed: boolean): Answer => ({ command: '', output: '', failed, hints: [hint] });
  try {
    const { commands, otherLines } = readPaste(pasted);
    if (commands.length === 0) return [remark('There is no rabbitmqctl or rabbitmqadmin command in this.', true)];
    const answers: Answer[] = [];
    for (const command of commands)
      answers.push(runCommand(command, session, command.needsSuccess && answers.at(-1)?.failed));
    return otherLines > 0
      ? [...answers, remark(`Skipped ${countOf(otherLines, 'line')} with no command.`, false)]
      : answers;
  } catch (error) {
    if (error instanceof InputError) return [remark(error.message, true)];
    throw error;
  }
}

function runCommand(command: Command, session: Session, skipped = false): Answer {
  const isCtl = command.tool === 'rabbitmqctl';
  const given = isCtl
    ? readArguments(command.words, CTL_OPTIONS)
    : readArguments(withLongOptions(command.words), ADMIN_OPTIONS);
  const vhost = given.options.get('vhost')?.text ?? '/';
  const {
    lines,
    failed = false,
    hints = [],
  } = printedBy(() => {
    if (skipped) throw new Failure([], 'Not run, since the command before && failed.');
    return (isCtl ? rabbitmqctl : rabbitmqadmin)(given, session, vhost);
  });
  return {
    command: echoOf(command, given),
    output: lines.slice(0, MAX_LINES).join('\n'),
    failed,
    hints: [
      ...hints,
      ...(lines.length > MAX_LINES ? [`${countOf(lines.length - MAX_LINES, 'more line')} not shown.`] : []),
      ...(vhost === '/' || failed ? [] : [`A scenario is one vhost, which here stands for ${quoted(vhost)}.`]),
      ...(command.piped ? ['What follows | is not run here.'] : []),
    ],
  };
}

function printedBy(run: () => Printed): Printed {
  try {
    return run();
  } catch (error) {
    if (error instanceof Failure) return error.printed;
    throw error;
  }
}

function echoOf({ tool, words, source }: Command, { everyOption, positionals }: Arguments): string {
  const secrets = new Set(everyOption.flatMap(([name, { start }]) => (SECRET_OPTIONS.includes(name) ? start : [])));
  const verbs = positionals.slice(0, tool === 'rabbitmqctl' ? 1 : 2);
  const sensitive = verbs.find(({ text }) => !text.includes('=') && ABOUT_SECRETS.test(text));
  const shown = words
    .slice(0, sensitive && words.findIndex(({ start }) => start === sensitive.start) + 1)
    .map(({ start, end }) => {
      const written = source.slice(start, end);
      if (secrets.has(start)) return (/^--[\w-]+=|^-[puU]/.exec(written)?.[0] ?? '') + HIDDEN;
      return written.replace(/(?<=:\/\/)[^\s/]{1,999}@/g, `${HIDDEN}@`);
    });
  return [tool, ...shown, ...(shown.length < words.length ? [HIDDEN] : [])].join(' ');
}
