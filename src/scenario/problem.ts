import { LIMITS } from './limits';

export type JsonPath = readonly (string | number)[];

/** Something wrong with a document's text. Any error leaves it unreadable; warnings do not. */
export interface Problem extends UnplacedProblem {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
}

export interface UnplacedProblem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly path: JsonPath;
  readonly offset: number;
  readonly length: number;
}

/** Adds lines and columns in one pass over the text. Errors come first, each group in the order of the text. */
export function placeProblems(text: string, problems: readonly UnplacedProblem[]): Problem[] {
  const lineBreak = /\r\n?|\n/g;
  let next = lineBreak.exec(text);
  let line = 1;
  let lineStart = text.startsWith('\uFEFF') ? 1 : 0;
  const placed = problems
    .toSorted((a, b) => a.offset - b.offset)
    .map((problem) => {
      for (; next && next.index < problem.offset; next = lineBreak.exec(text)) {
        line++;
        lineStart = lineBreak.lastIndex;
      }
      return { ...problem, line, column: Math.max(problem.offset - lineStart, 0) + 1 };
    });
  const rank = (problem: Problem): number => (problem.severity === 'error' ? 0 : 1);
  return placed.sort((a, b) => rank(a) - rank(b)).slice(0, LIMITS.problems);
}

export function describeProblem(problem: Problem): string {
  return `Line ${problem.line}, column ${problem.column}: ${problem.message}`;
}

/** Users' text inside a message: quoted, and cut where it would swamp the sentence. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

/** RabbitMQ words some of its errors on several lines. */
export function onOneLine(text: string): string {
  return text.trim().replace(/:?\s*\n\s*/g, ': ');
}
