import { type JsonNode, fieldsOf } from './json/parseJson';
import { SECTION_ORDER, type Scenario } from './schema/scenario';

type Section = keyof Scenario;

const sourcesOf = new WeakMap<Scenario, ReadonlyMap<string, string>>();

/**
 * Reads only the sections whose text differs from that of an earlier scenario, and takes the rest from it. One more
 * publish then costs little in a large design, and whoever holds both can see by identity what has changed.
 */
export class SharedSections {
  private readonly sources: ReadonlyMap<string, string>;
  private readonly unchanged: readonly Section[];

  constructor(
    private readonly root: JsonNode,
    text: string,
    private readonly earlier?: Scenario,
  ) {
    this.sources = new Map(
      fieldsOf(root).map(([name, { offset, length }]) => [name, text.slice(offset, offset + length)]),
    );
    const before = earlier && sourcesOf.get(earlier);
    this.unchanged = before
      ? (SECTION_ORDER.filter((name) => before.get(name) === this.sources.get(name)) as Section[])
      : [];
  }

  /** The document without its unchanged sections. */
  get toRead(): JsonNode {
    if (this.root.type !== 'object') return this.root;
    const children = this.root.children?.filter(
      (field) => !this.unchanged.includes(field.children?.[0]?.value as Section),
    );
    return { ...this.root, children };
  }

  complete(read: Scenario): Scenario {
    const scenario = { ...read, ...pick(this.earlier, this.unchanged) };
    sourcesOf.set(scenario, this.sources);
    return scenario;
  }
}

/** What must be laid over one scenario to make it the other. */
export function changedSections(before: Scenario | null, after: Scenario): Partial<Scenario> {
  return pick(
    after,
    (SECTION_ORDER as Section[]).filter((name) => before?.[name] !== after[name]),
  );
}

function pick(scenario: Scenario | undefined, sections: readonly Section[]): Partial<Scenario> {
  return Object.fromEntries(sections.map((name) => [name, scenario?.[name]]));
}
