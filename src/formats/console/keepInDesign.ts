import { bindingEdge, bindingId } from '../../scenario/designEdges';
import { removeActions } from '../../scenario/edits/actions';
import { BUILT_IN_EXCHANGES } from '../../scenario/exchangeTypes';
import { type NodeId, edgeId, nodeId } from '../../scenario/graphIds';
import { printValue } from '../../scenario/json/printJson';
import type { JsonValue, Patch } from '../../scenario/patch';
import type { Scenario } from '../../scenario/schema/scenario';
import { type Action, type ActionInput, changesTopology } from '../../scenario/schema/script';

/** An action that a command has added to the script: as it is read, and as it was written. */
export interface Performed {
  readonly action: Action;
  readonly written: ActionInput;
  /** It declared a queue or an exchange that the broker had already, which changes nothing of it. */
  readonly redeclares: boolean;
}

export interface Change extends Performed {
  readonly scriptIndex: number;
}

/** Those of the actions that change the topology and are still in the script, in the order they happen. */
export function changesIn({ script }: Scenario, performed: readonly Performed[]): Change[] {
  const wanted = new Map(
    performed.filter(({ action }) => changesTopology(action)).map((each) => [printValue(each.action), each]),
  );
  return script
    .flatMap((action, scriptIndex) => {
      const found = changesTopology(action) ? wanted.get(printValue(action)) : undefined;
      return found ? [{ ...found, scriptIndex }] : [];
    })
    .sort((a, b) => a.action.at - b.action.at);
}

/** One section of the design, as a series of changes leaves it. */
class SectionEdit {
  private readonly indexes: ReadonlyMap<string, number[]>;
  /** By identity: the new entry, or null for one that has gone. */
  private readonly changed = new Map<string, JsonValue | null>();

  constructor(
    private readonly section: string,
    identities: readonly string[],
  ) {
    this.indexes = Map.groupBy(identities.keys(), (index) => identities[index]!);
  }

  set(identity: string, entry: JsonValue | null): void {
    this.changed.set(identity, entry);
  }

  has(identity: string): boolean {
    return this.changed.has(identity) ? this.changed.get(identity) !== null : this.indexes.has(identity);
  }

  patches(): Patch[] {
    return [...this.changed].flatMap(([identity, value]): Patch[] => {
      const paths = (this.indexes.get(identity) ?? []).map((index) => [this.section, index]);
      const removals = paths.map((path): Patch => ({ op: 'remove', path }));
      if (value === null) return removals;
      return [
        paths[0] ? { op: 'set', path: paths[0], value } : { op: 'insert', path: [this.section], value },
        ...removals.slice(1),
      ];
    });
  }
}

/** Moves changes out of the script and into the design, so that a run starts with their result. */
export function keepInDesign(scenario: Scenario, changes: readonly Change[]): Patch[] {
  const named = (section: 'exchanges' | 'queues' | 'policies' | 'operator_policies'): SectionEdit =>
    new SectionEdit(
      section,
      scenario[section].map(({ name }) => name),
    );
  const [exchanges, queues, policies, operatorPolicies] = [
    named('exchanges'),
    named('queues'),
    named('policies'),
    named('operator_policies'),
  ];
  const bindings = new SectionEdit('bindings', scenario.bindings.map(bindingId));
  const bound = scenario.bindings.map(bindingEdge);
  const unbindAll = (node: NodeId): void => {
    for (const edge of bound) if (edge.from === node || edge.to === node) bindings.set(edgeId(edge), null);
  };

  for (const { action, written, redeclares } of changes) {
    const entry = Reflect.get(written, action.kind) as JsonValue;
    const declare = (section: SectionEdit, name: string): void => {
      if (!(redeclares && section.has(name))) section.set(name, entry);
    };
    if (action.kind === 'declare_queue') declare(queues, action.declare_queue.name);
    if (action.kind === 'declare_exchange' && !BUILT_IN_EXCHANGES.has(action.declare_exchange.name)) {
      declare(exchanges, action.declare_exchange.name);
    }
    if (action.kind === 'delete_queue') {
      queues.set(action.delete_queue, null);
      unbindAll(nodeId('queue', action.delete_queue));
    }
    if (action.kind === 'delete_exchange') {
      exchanges.set(action.delete_exchange, null);
      unbindAll(nodeId('exchange', action.delete_exchange));
    }
    if (action.kind === 'bind') {
      bindings.set(bindingId(action.bind), entry);
      bound.push(bindingEdge(action.bind));
    }
    if (action.kind === 'unbind') bindings.set(bindingId(action.unbind), null);
    if (action.kind === 'set_policy') policies.set(action.set_policy.name, entry);
    if (action.kind === 'clear_policy') policies.set(action.clear_policy, null);
    if (action.kind === 'set_operator_policy') operatorPolicies.set(action.set_operator_policy.name, entry);
    if (action.kind === 'clear_operator_policy') operatorPolicies.set(action.clear_operator_policy, null);
  }
  return [
    ...[exchanges, queues, bindings, policies, operatorPolicies].flatMap((section) => section.patches()),
    ...removeActions(changes.map(({ scriptIndex }) => scriptIndex)),
  ];
}
