import { type FieldTable, isList } from '../../broker/fieldValue';
import { bindingEdge } from '../designEdges';
import { declaredNodes } from '../designNodes';
import { isBuiltIn } from '../exchangeTypes';
import { type NodeId, nodeId, splitNodeId } from '../graphIds';
import { applyPatches } from '../json/applyPatches';
import { exactTable } from '../json/exactValue';
import { parseJson } from '../json/parseJson';
import { printDocument } from '../json/printJson';
import { FORMAT_VERSION } from '../limits';
import type { JsonValue, Patch } from '../patch';
import { readScenario } from '../readScenario';
import type { Position, Scenario } from '../schema/scenario';
import { NODE_KINDS, SECTION_OF } from '../sections';
import { disconnectWhere } from './disconnect';
import { moveNodes } from './moveNodes';
import type { Refused } from './refused';
import { references, renameReferences } from './references';
import { unusedName } from './unusedName';

/** The nodes, and the bindings that lead to them, as a small scenario. `positions` are those on screen. */
export function copyNodes(text: string, ids: Iterable<NodeId>, positions?: ReadonlyMap<NodeId, Position>): string {
  const { scenario } = readScenario(text);
  if (!scenario) return '';
  const chosen = new Set(ids);
  const written = sectionsOf(text);
  const pick = (section: string, ends: NodeId[]): [string, JsonValue | undefined] => {
    const items = itemsOf(written, section).filter((_, index) => chosen.has(ends[index] as NodeId));
    return [section, items.length > 0 ? items : undefined];
  };
  const sections = [
    ...NODE_KINDS.map((kind) =>
      pick(
        SECTION_OF[kind],
        scenario[SECTION_OF[kind]].map(({ name }) => nodeId(kind, name)),
      ),
    ),
    pick(
      'bindings',
      scenario.bindings.map((binding) => bindingEdge(binding).to),
    ),
  ];
  const layout = [...chosen].map(
    (id) => [id, (positions?.get(id) ?? scenario.layout.get(id))?.map(Math.round)] as const,
  );
  return printDocument({
    version: FORMAT_VERSION,
    ...Object.fromEntries(sections),
    layout: Object.fromEntries(layout),
  });
}

/** Adds copied nodes under names that are free. Lines to nodes that this scenario lacks are left out. */
export function pasteNodes(
  scenario: Scenario,
  clip: string,
  [dx, dy]: Position = [40, 40],
): { ids: NodeId[]; patches: Patch[] } | Refused {
  const copied = readScenario(clip).scenario;
  const pasted = copied ? declaredNodes(copied) : new Set<NodeId>();
  if (!copied || pasted.size === 0) return { refused: 'The clipboard holds no nodes to paste.' };
  const present = declaredNodes(scenario);
  const newNames = freeNames(pasted, present);
  const newId = (id: NodeId): NodeId => nodeId(splitNodeId(id).kind, newNames.get(id) ?? '');
  const exists = (id: NodeId): boolean => pasted.has(id) || present.has(id) || isBuiltIn(id);

  const adapted = applyPatches(clip, [
    ...renameReferences(references(copied), newNames),
    ...disconnectWhere(copied, ({ from, to }) => !exists(from) || !exists(to)),
  ]);
  const written = sectionsOf(adapted);
  const inserts = [...Object.values(SECTION_OF), 'bindings'].flatMap((section) =>
    itemsOf(written, section).map((value): Patch => ({ op: 'insert', path: [section], value })),
  );
  const placed = [...copied.layout].filter(([id]) => pasted.has(id));
  const moves = moveNodes(placed.map(([id, [x, y]]) => [newId(id), [x + dx, y + dy]]));
  return { ids: [...pasted].map(newId), patches: [...inserts, ...moves] };
}

function freeNames(pasted: ReadonlySet<NodeId>, present: ReadonlySet<NodeId>): Map<NodeId, string> {
  const taken = new Set([...present, ...pasted]);
  // Copies of "queue-1" to "queue-N" carry on from the last name given, instead of each counting up from its own.
  const lastOfStem = new Map<string, string>();
  return new Map(
    Array.from(pasted, (id) => {
      const { kind, name } = splitNodeId(id);
      if (!present.has(id)) return [id, name];
      const stem = id.replace(/-\d{1,9}$/, '');
      const free = unusedName(lastOfStem.get(stem) ?? name, (candidate) => taken.has(nodeId(kind, candidate)));
      lastOfStem.set(stem, free);
      taken.add(nodeId(kind, free));
      return [id, free];
    }),
  );
}

/** The items as they are written, without the defaults that reading fills in. */
function sectionsOf(text: string): FieldTable | undefined {
  const { root } = parseJson(text);
  return root && exactTable(root, text);
}

function itemsOf(sections: FieldTable | undefined, section: string): readonly JsonValue[] {
  const items = sections?.get(section);
  return isList(items) ? items : [];
}
