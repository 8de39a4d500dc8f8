import { describeDifference, findDifference, judge, recorded, type Verdict } from '../compare';
import { Recorder } from '../player/Recorder';
import { Planner, type Intent } from '../random/Planner';
import { Rehearsal } from '../random/Rehearsal';
import { shrink } from '../random/shrink';
import { tally, type Stage, type StageContext } from './stage';

const DEFAULT_SEQUENCES = 500;
const TRAFFIC_STEPS = 30;
/** Most of these are asleep in a `wait`, or queue for their turn. */
const SEQUENCES_AT_ONCE = 24;

const VERDICTS: Record<Verdict['kind'], string> = {
  same: 'agreed',
  late: 'agreed when repeated with more care',
  different: 'differed',
  unsteady: 'differed, and RabbitMQ also differed from itself',
};

function planOf(seed: number): Intent[] {
  const planner = new Planner(seed);
  return [...planner.design(), ...planner.traffic(TRAFFIC_STEPS), ...planner.ending()];
}

async function reportShrunk(
  recorder: Recorder,
  seed: number,
  plan: Intent[],
  keep: StageContext['keep'],
): Promise<void> {
  const small = await shrink(plan, async (candidate) => {
    const { steps, forecasts } = new Rehearsal(candidate);
    return (
      (await findDifference(recorder, steps, 1, forecasts)) !== undefined &&
      (await findDifference(recorder, steps, 2)) !== undefined
    );
  });
  const { steps } = new Rehearsal(small);
  const verdict = await judge(recorder, steps);
  if (!('index' in verdict)) return console.log(`Seed ${seed} shrank to a race`);
  const before = steps.slice(0, verdict.index).map((step) => `  ${JSON.stringify({ ...step, saw: undefined })}`);
  console.log([`Seed ${seed}, shrunk:`, ...before, describeDifference(steps, verdict, 'Warren')].join('\n'));
  keep({ id: `live/seed-${seed}-shrunk`, steps: recorded(steps, verdict.seen) });
}

/** Plays seeded random sequences on both brokers, and shrinks each difference to a small case. */
export const randomStage: Stage = async ({ broker, firstSeed, sequences = DEFAULT_SEQUENCES, mostShrunk, keep }) => {
  const verdicts: string[] = [];
  const races: string[] = [];
  const failures: [seed: number, plan: Intent[]][] = [];
  let stepCount = 0;
  const seeds = Array.from({ length: sequences }, (_, index) => firstSeed + index).values();

  async function playSequences(recorder: Recorder): Promise<void> {
    for (const seed of seeds) {
      const plan = planOf(seed);
      const rehearsal = new Rehearsal(plan);
      const verdict = await judge(recorder, rehearsal.steps, rehearsal.forecasts);
      stepCount += rehearsal.steps.length;
      races.push(...rehearsal.races);
      if (verdicts.push(VERDICTS[verdict.kind]) % 250 === 0)
        console.log(`${verdicts.length} played, ${failures.length} differed`);
      if (!('index' in verdict)) continue;
      console.log(`Seed ${seed} ${VERDICTS[verdict.kind]}\n${describeDifference(rehearsal.steps, verdict, 'Warren')}`);
      keep({ id: `live/seed-${seed}`, steps: recorded(rehearsal.steps, verdict.seen) });
      failures.push([seed, plan.slice(0, plan.indexOf(rehearsal.intents[verdict.index]!) + 1)]);
    }
  }

  await Recorder.lend(await broker(), async (recorder) => {
    await Promise.all(Array.from({ length: SEQUENCES_AT_ONCE }, () => playSequences(recorder)));
    for (const [seed, plan] of failures.slice(0, mostShrunk)) await reportShrunk(recorder, seed, plan, keep);
  });
  console.log(`${sequences} sequences of ${stepCount} steps in all, from seed ${firstSeed}:\n${tally(verdicts)}`);
  console.log(`${races.length} further steps were left out as races:\n${tally(races)}`);
  return failures.length === 0;
};
