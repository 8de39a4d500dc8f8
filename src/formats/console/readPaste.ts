import { countOf } from '../../scenario/countOf';
import { InputError } from '../InputError';
import { UnclosedQuote, type Word, readStatement } from './words';

export type Tool = 'rabbitmqctl' | 'rabbitmqadmin';

export interface Command {
  readonly tool: Tool;
  /** Those after the tool's name. */
  readonly words: readonly Word[];
  /** The text that the words' positions refer to. */
  readonly source: string;
  /** It follows `&&`. */
  readonly needsSuccess: boolean;
  readonly piped: boolean;
}

export interface Paste {
  readonly commands: readonly Command[];
  /** Lines with something other than a command or a comment, such as output that was copied along. */
  readonly otherLines: number;
}

const MAX_CHARACTERS = 1_000_000;
const MAX_COMMANDS = 2000;

const PROMPT =
  /^\s*(?:(?:PS )?[A-Z]:\\[^>]{0,200}>|PS [^>]{0,200}>|\[[^\]]{0,99}\][$#]|(?:\S{1,99} ){0,3}?[^\s#]{0,99}[$%>❯](?= )|[^\s#]{1,99}#(?= ))/;
const ROOT_PROMPT = /^[ \t]*#(?= ?(?:sudo |docker .{0,99})?rabbitmq(?:ctl|admin)\b)/gm;
const TOOL = /(?:^|[\\/])(rabbitmqctl|rabbitmqadmin)(?:-ng)?(?:\.bat|\.exe|\.py)?["']?$/;
const STARTS_WITH_TOOL = /^\s*\S{0,200}rabbitmq(?:ctl|admin)\S{0,9} /;
const LAUNCHER =
  /^(?:sudo|docker|docker-compose|podman|kubectl|oc|ssh|env|time|watch|python[\d.]*|(?:ba)?sh|&|RUN|\w+=.*)$/s;
/** The tool's name can be left out. */
const BARE: readonly [Tool, RegExp][] = [
  ['rabbitmqctl', /^\s*(?:list|set|clear|purge|delete|stop|start)_[a-z_]+(?:\s|$)/],
  [
    'rabbitmqadmin',
    /^\s*(?:(?:declare|delete|purge|list) (?:queue|exchange|binding|polic|operator)|(?:get|publish) (?:\w+=|message))/,
  ],
];

/** Finds the commands in text copied from a terminal, a script or a page. It refuses the whole, or none of it. */
export function readPaste(pasted: string): Paste {
  if (pasted.length > MAX_CHARACTERS)
    throw new InputError(`Paste at most ${countOf(MAX_CHARACTERS, 'character')} at a time.`);
  const source = pasted.replace(/\r\n?/g, '\n').replace(/[\u200B\uFEFF](?=\s|rabbitmq|$)/g, '');
  try {
    const paste = readLines(source);
    // Beside commands that have none, "#" makes a comment. Otherwise it is root's prompt.
    return paste.commands.length > 0
      ? paste
      : readLines(source.replace(ROOT_PROMPT, (prompt) => ' '.repeat(prompt.length)));
  } catch (error) {
    if (!(error instanceof UnclosedQuote)) throw error;
    const lines = source.slice(0, error.offset + 1).split('\n');
    throw new InputError(
      `Line ${lines.length}, column ${lines.at(-1)?.length}: This quote is never closed. Nothing was run.`,
    );
  }
}

function readLines(source: string): Paste {
  const commands: Command[] = [];
  let otherLines = 0;
  for (let at = 0; at < source.length;) {
    const lineEnd = (source.indexOf('\n', at) + 1 || source.length + 1) - 1;
    const line = source.slice(at, lineEnd);
    const isComment = /^\s*(?:#|\/\/|REM |::|```|$)/.test(line);
    const prompt = startsCommand(line) || bareTool(line) ? '' : (PROMPT.exec(line)?.[0] ?? '');
    const rest = line.slice(prompt.length);
    const bare = bareTool(rest);
    const found = commands.length;
    // Prose is never split into words, since an apostrophe in it would swallow the commands below.
    const isShell = bare || rest.split(/;|&&|\|/).some(startsCommand);
    at = !isComment && isShell ? readLine(source, at + prompt.length, bare, commands) : lineEnd + 1;
    if (!isComment && commands.length === found) otherLines++;
  }
  return { commands, otherLines };
}

function bareTool(text: string): Tool | undefined {
  return BARE.find(([, pattern]) => pattern.test(text))?.[0];
}

function startsCommand(text: string): boolean {
  const first = /^\s*("[^"]*"|\S*)/.exec(text)?.[1] ?? '';
  return TOOL.test(first) || LAUNCHER.test(first);
}

/** Adds the line's commands, and returns where the next line starts. */
function readLine(source: string, from: number, bare: Tool | undefined, commands: Command[]): number {
  for (let at = from, before = ''; ;) {
    const { words, terminator, end } = readStatement(source, at);
    const calls = bare && at === from ? [{ tool: bare, words, source }] : callsIn(words, source);
    for (const call of calls) commands.push({ ...call, needsSuccess: before === '&&', piped: terminator === '|' });
    if (commands.length > MAX_COMMANDS)
      throw new InputError(`Paste at most ${countOf(MAX_COMMANDS, 'command')} at a time.`);
    if (terminator === '\n' || terminator === '') return end;
    [at, before] = [end, terminator];
  }
}

/** Looks past sudo, docker exec and the like, and into the text that they hand to a shell. */
function callsIn(words: readonly Word[], source: string): readonly Pick<Command, 'tool' | 'words' | 'source'>[] {
  const launched = LAUNCHER.test(words[0]?.text ?? '');
  for (const [index, { text, start, end }] of words.slice(0, launched ? undefined : 1).entries()) {
    const tool = TOOL.exec(source.slice(start, end))?.[1] as Tool | undefined;
    if (tool) return [{ tool, words: words.slice(index + 1), source }];
    if (index > 0 && STARTS_WITH_TOOL.test(text)) return readLines(text).commands;
  }
  return [];
}
