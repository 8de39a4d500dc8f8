import type * as z from 'zod/mini';
import { type JsonNode, childOf, nearestNode } from '../json/parseJson';
import { type JsonPath, type UnplacedProblem, quoted } from '../problem';

type Issue = z.core.$ZodIssue;

const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
};

/** One of zod's issues as a sentence, placed on the value at fault. */
export function schemaProblem(root: JsonNode, issue: Issue): UnplacedProblem {
  const path = issue.path as JsonPath;
  const { offset, length } = nearestNode(root, path);
  const written = path.reduce<JsonNode | undefined>(childOf, root) !== undefined;
  const expected = expectation(issue);
  let message = issue.message;
  if (expected) message = written ? `${subject(path)} must be ${expected}.` : `${subject(path)} is missing.`;
  return { severity: 'error', message, path, offset, length };
}

function subject(path: JsonPath): string {
  const last = path.at(-1);
  if (last === undefined) return 'The document';
  return typeof last === 'string' ? quoted(last) : `Item ${last + 1} of ${subject(path.slice(0, -1))}`;
}

/** Null where the issue has a sentence of its own. */
function expectation(issue: Issue): string | null {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_WORDS[issue.expected] ?? 'an object in { }';
    case 'invalid_value':
      return issue.values.map((value) => JSON.stringify(value)).join(' or ');
    case 'too_small':
      return bound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum);
    case 'too_big':
      return bound(issue.origin, 'at most', issue.maximum);
    case 'invalid_union':
      return issue.errors.flatMap(([first]) => (first && expectation(first)) ?? []).join(' or ') || null;
    case 'custom':
      return (issue.params?.expected as string | undefined) ?? null;
    default:
      return null;
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  return origin === 'array' ? `a list of ${relation} ${limit}` : `${relation} ${limit}`;
}
