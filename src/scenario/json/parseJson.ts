import { type Node, type ParseError, createScanner, parseTree, printParseErrorCode } from 'jsonc-parser';
import { LIMITS, TOO_LARGE } from '../limits';
import { type JsonPath, type UnplacedProblem, quoted } from '../problem';

export type JsonNode = Node;

export type ParsedJson =
  | { readonly root: JsonNode; readonly error?: undefined }
  | { readonly root?: undefined; readonly error: UnplacedProblem };

/** Parses JSON with comments and trailing commas into a tree with positions. Only the first error is worth telling. */
export function parseJson(text: string): ParsedJson {
  if (text.length > LIMITS.documentCharacters) return failure(TOO_LARGE, 0, 0);
  // A space in place of the byte-order mark keeps every offset true.
  const source = text.replace(/^\uFEFF/, ' ');
  const tooDeepAt = offsetPastNestingLimit(source);
  if (tooDeepAt !== null) return failure(`Objects and lists nest more than ${LIMITS.nesting} deep.`, tooDeepAt, 1);
  const errors: ParseError[] = [];
  const root = parseTree(source, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first) return failure(describeSyntaxError(source, first), first.offset, first.length);
  return root ? { root } : failure('The document is empty. The smallest one is {}.', 0, 0);
}

/** An object's fields as [name, value node, name node], in the order written. */
export function fieldsOf(node: JsonNode): [name: string, value: JsonNode, key: JsonNode][] {
  if (node.type !== 'object') return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    key && value ? [[key.value as string, value, key] as const] : [],
  );
}

/** Of fields with the same name, the last counts, as in `JSON.parse`. */
export function childOf(node: JsonNode | undefined, step: string | number): JsonNode | undefined {
  if (typeof step === 'number') return node?.type === 'array' ? node.children?.[step] : undefined;
  if (node?.type !== 'object') return undefined;
  return node.children?.findLast((field) => field.children?.[0]?.value === step)?.children?.[1];
}

/** The node at a path or, where the path leads to something not written, the nearest one above it. */
export function nearestNode(root: JsonNode, path: JsonPath): JsonNode {
  let node = root;
  for (const step of path) {
    const child = childOf(node, step);
    if (!child) break;
    node = child;
  }
  return node;
}

function failure(message: string, offset: number, length: number): ParsedJson {
  return { error: { severity: 'error', message, path: [], offset, length } };
}

/** The parser recurses, so depth is checked before it runs. */
function offsetPastNestingLimit(text: string): number | null {
  const scanner = createScanner(text, true);
  let depth = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const character = text[scanner.getTokenOffset()];
    if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth = Math.max(depth - 1, 0);
    if (depth > LIMITS.nesting) return scanner.getTokenOffset();
  }
  return null;
}

function describeSyntaxError(text: string, { error, offset, length }: ParseError): string {
  const found = offset >= text.length ? 'the text ends' : `found ${quoted(text.slice(offset, offset + length))}`;
  switch (printParseErrorCode(error)) {
    case 'PropertyNameExpected':
      return `Expected a field name in double quotes, but ${found}.`;
    case 'ValueExpected':
      return `Expected a value, but ${found}.`;
    case 'ColonExpected':
      return `Expected a colon, but ${found}.`;
    case 'CommaExpected':
      return `Expected a comma, but ${found}.`;
    case 'CloseBraceExpected':
      return `Expected a closing }, but ${found}.`;
    case 'CloseBracketExpected':
      return `Expected a closing ], but ${found}.`;
    case 'EndOfFileExpected':
      return `Expected the document to end, but ${found}.`;
    case 'UnexpectedEndOfComment':
      return 'This comment is never closed with */.';
    case 'UnexpectedEndOfString':
      return 'This text has no closing quote on its line.';
    case 'InvalidUnicode':
    case 'InvalidEscapeCharacter':
      return 'This text has an escape that JSON does not know. Write a backslash as \\\\.';
    case 'InvalidCharacter':
      return 'This text holds a control character. Write a tab as \\t.';
    default:
      return `This is not JSON: ${found}. Text needs double quotes.`;
  }
}
