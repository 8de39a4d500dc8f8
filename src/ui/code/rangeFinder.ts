import type * as monaco from 'monaco-editor/editor';
import { childOf, nearestNode, parseJson } from '../../scenario/json/parseJson';
import type { JsonPath } from '../../scenario/problem';
import { rangeOf } from './monaco';

/** Where a path is in the text. With `part`, just that field of an object that has it. */
type FindRange = (path: JsonPath, part?: string) => monaco.Range;

/** Undefined while the text is not JSON. */
export function rangeFinder(model: monaco.editor.ITextModel): FindRange | undefined {
  const { root } = parseJson(model.getValue());
  if (!root) return undefined;
  return (path, part) => {
    const node = nearestNode(root, path);
    const { offset, length } = (part !== undefined && childOf(node, part)) || node;
    return rangeOf(model, offset, length);
  };
}
