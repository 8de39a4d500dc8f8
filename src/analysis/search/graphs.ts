/** A list of values for each key, such as the edges that leave a node. */
export class MultiMap<Key, Value> {
  readonly lists = new Map<Key, Value[]>();

  add(key: Key, value: Value): void {
    this.lists.getOrInsert(key, []).push(value);
  }

  get(key: Key): readonly Value[] {
    return this.lists.get(key) ?? [];
  }
}

/** The given nodes and all that can be reached from them, nearest first. */
export function closure<Node>(starts: Iterable<Node>, next: (node: Node) => Iterable<Node>): Set<Node> {
  const reached = new Set(starts);
  for (const node of reached) for (const neighbour of next(node)) reached.add(neighbour);
  return reached;
}
