import {
  isFault,
  readCases,
  type Case,
  type FaultStep,
  type Observation,
  type SeenMessage,
  type Step,
} from '../../caseFormat';
import { describeDifference, recorded, same } from '../compare';
import { Lockstep } from '../player/Lockstep';
import { Planner, type Intent } from '../random/Planner';
import { Rehearsal } from '../random/Rehearsal';
import { FEATURES } from '../random/Vocabulary';
import { tally, type OwnNodes, type Stage, type StageContext } from './stage';

const DEFAULT_SEQUENCES = 40;
const MOST_CARE = 2;
const RANDOM_ID = 'random-failure/';
const ONE_NODE = ['n1'];
const THREE_NODES = ['n1', 'n2', 'n3'];
/** Stopping and starting a node takes an unknown time, so no deadline may depend on it. */
const TIMELESS_FEATURES = FEATURES.filter((feature) => feature !== 'ttl' && feature !== 'expires');

/** Traffic before, during and after the loss of a node. In a cluster that is `n2`, where half of the queues live. */
function faultPlan(seed: number, nodes: readonly string[], op: FaultStep['op']): Intent[] {
  const planner = new Planner(seed, TIMELESS_FEATURES);
  const node = nodes[1] ?? nodes[0]!;
  const design = planner
    .design()
    .map((step) => (step.op === 'queue.declare' && /[13]/.test(step.queue) ? { ...step, ch: 'other1' } : step));
  const pause: Intent = { op: 'wait', ms: 1000 };
  const traffic = () => planner.traffic(15);
  return [
    ...design,
    ...traffic(),
    pause,
    { op, node },
    pause,
    ...traffic(),
    { op: 'node.start', node },
    ...traffic(),
    ...planner.ending(),
  ];
}

function randomCases(firstSeed: number, count: number): { cases: Case[]; races: string[] } {
  const rehearsed = Array.from({ length: count }, (_, index) => {
    const seed = firstSeed + index;
    const nodes = seed % 2 === 0 ? ONE_NODE : THREE_NODES;
    const { steps, races } = new Rehearsal(faultPlan(seed, nodes, seed % 4 < 2 ? 'node.stop' : 'node.crash'), nodes);
    return { id: RANDOM_ID + seed, nodes, steps, races };
  });
  return {
    cases: rehearsed
      .filter(({ steps }) => steps.filter(isFault).length === 2)
      .map(({ id, nodes, steps }) => ({ id, nodes, steps })),
    races: rehearsed.flatMap(({ races }) => races),
  };
}

const WRONG_FLAGS = 'agreed but for the redelivered flag after a clean restart, a defect of classic queues';

/** A classic queue that lost or purged messages before a clean restart can go on to flag deliveries wrongly. */
function withoutClassicFlags(saw: Observation): Observation {
  return JSON.parse(JSON.stringify(saw), (_, value: SeenMessage | null) => {
    if (!value?.redelivered || value.headers?.['x-delivery-count'] !== undefined) return value;
    const { redelivered: _flag, ...rest } = value;
    return rest;
  }) as Observation;
}

function compare(played: Case, seen: readonly Observation[], isRandom: boolean): { outcome: string; index: number } {
  const { steps } = played;
  const restartAt =
    isRandom && steps.some(({ op }) => op === 'node.stop')
      ? steps.findIndex(({ op }) => op === 'node.start')
      : Infinity;
  const isExact = (at: number) => same(seen[at]!, steps[at]!.saw);
  const isExcused = (at: number) =>
    at > restartAt && same(withoutClassicFlags(seen[at]!), withoutClassicFlags(steps[at]!.saw));
  const index = steps.findIndex((_, at) => !isExact(at) && !isExcused(at));
  if (index >= 0) return { outcome: 'differed', index };
  return { outcome: steps.every((_, at) => isExact(at)) ? 'agreed' : WRONG_FLAGS, index };
}

/** Gives each case's outcome. Those that differ are first repeated with more care. */
async function playGroup(
  nodes: OwnNodes,
  cases: readonly Case[],
  keep: StageContext['keep'],
  care = 1,
): Promise<string[]> {
  const recordings = await new Lockstep(nodes, care).recordAll(cases);
  const outcomes: string[] = [];
  const again: Case[] = [];
  for (const [at, played] of cases.entries()) {
    const seen = recordings[at]!;
    const { outcome, index } = compare(played, seen, played.id.startsWith(RANDOM_ID));
    if (index >= 0 && care < MOST_CARE) again.push(played);
    else outcomes.push(outcome);
    if (index < 0 || care < MOST_CARE) continue;
    console.log(`${played.id}\n${describeDifference(played.steps, { index, seen }, 'expected')}`);
    keep({ ...played, steps: recorded(played.steps, seen) });
  }
  return again.length > 0 ? [...outcomes, ...(await playGroup(nodes, again, keep, care + 1))] : outcomes;
}

/** Stops, crashes and starts nodes of its own, under the stored cases that have faults and under random sequences. */
export const failuresStage: Stage = async ({ withNodes, only, firstSeed, sequences = DEFAULT_SEQUENCES, keep }) => {
  const stored = readCases().filter(({ id, steps }) => id.startsWith(only) && steps.some(isFault));
  const random = randomCases(firstSeed, sequences);
  const faultsOf = ({ steps }: { steps: readonly Step[] }) =>
    steps
      .filter(isFault)
      .map(({ op, node }) => `${op} ${node}`)
      .join(', ');
  const outcomes: string[] = [];
  for (const cases of Map.groupBy([...stored, ...random.cases], ({ nodes = ONE_NODE }) => nodes.join()).values()) {
    const names = cases[0]!.nodes ?? ONE_NODE;
    await withNodes(names, async (nodes) => {
      for (const [faults, group] of Map.groupBy(cases, faultsOf)) {
        console.log(`${group.length} on ${names.join(' ')}: ${faults}`);
        outcomes.push(...(await playGroup(nodes, group, keep)));
      }
    });
  }
  console.log(`${stored.length} stored cases and ${random.cases.length} random sequences:\n${tally(outcomes)}`);
  console.log(
    `Left out as races: ${sequences - random.cases.length} sequences, and these steps:\n${tally(random.races)}`,
  );
  return !outcomes.includes('differed');
};
