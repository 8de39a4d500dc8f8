import type { Node } from 'jsonc-parser';
import { LIMITS, TOO_LARGE } from '../limits';
import type { JsonPath, UnplacedProblem } from '../problem';
import { SyntaxFault, buildTree } from './buildTree';

export type JsonNode = Node;

export type ParsedJson =
  | { readonly root: JsonNode; readonly error?: undefined }
  | { readonly root?: undefined; readonly error: UnplacedProblem };

/** Parses JSON with comments and trailing commas into a tree with positions. Only the first error is worth telling. */
export function parseJson(text: string): ParsedJson {
  if (text.length > LIMITS.documentCharacters) return failure(TOO_LARGE, 0, 0);
  // A space in place of the byte-order mark keeps every offset true.
  const source = text.replace(/^\uFEFF/, ' ');
  try {
    const root = buildTree(source);
    return root ? { root } : failure('The document is empty. The smallest one is {}.', 0, 0);
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    return failure(error.message, error.offset, error.length);
  }
}

/** An object's fields as [name, value node, name node], in the order written. */
export function fieldsOf(node: JsonNode): [name: string, value: JsonNode, key: JsonNode][] {
  if (node.type !== 'object') return [];
  // A tree with a field that lacks its value is never built.
  return node.children!.map(({ children }) => [children![0]!.value as string, children![1]!, children![0]!]);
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
