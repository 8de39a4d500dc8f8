import type { Scenario } from '../../scenario/schema/scenario';
import { declareDesign } from '../../simulation/declareDesign';
import type { Diff } from './diff';
import { diffDeadLetters } from './diffDeadLetters';
import { diffDeclarations } from './diffDeclarations';
import { diffRouting } from './diffRouting';
import { RoutingGraph } from '../search/RoutingGraph';

/** Compares two designs as a broker would hold them before their scripts start. */
export function diffScenarios(oldScenario: Scenario, newScenario: Scenario): Diff {
  const { broker: before, refusals: refusedBefore } = declareDesign(oldScenario);
  const { broker: after, refusals: refusedAfter } = declareDesign(newScenario);
  return {
    ...diffRouting(new RoutingGraph(before), new RoutingGraph(after)),
    deadLetters: diffDeadLetters(before, after),
    redeclares: diffDeclarations(before, after),
    refused: [refusedBefore.length, refusedAfter.length],
  };
}
