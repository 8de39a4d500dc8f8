import { nearestNode, parseJson } from '../../../scenario/json/parseJson';
import type { JsonPath } from '../../../scenario/problem';

/** Swaps item `index` of a list with the next, as written, so that the comments inside each go with it. */
export function swapItems(text: string, list: JsonPath, index: number): string {
  const { root } = parseJson(text);
  const [first, second] = (root && nearestNode(root, list).children?.slice(index, index + 2)) ?? [];
  if (!first || !second) return text;
  const cuts = [0, first.offset, first.offset + first.length, second.offset, second.offset + second.length];
  const [before, firstText, between, secondText, after] = cuts.map((cut, at) => text.slice(cut, cuts[at + 1]));
  return [before, secondText, between, firstText, after].join('');
}
