import type { Run } from '../../simulation/Run';
import { prose } from '../prose';
import { foldLoops, foldStep, gapStep, type Fold } from './foldLoops';
import { litPath } from './litPath';
import { nextStep } from './nextStep';
import { publisherOf } from './publishSteps';
import { Recorder, type Fact } from './Recorder';
import { PATIENT, QUICK, retell } from './retell';
import type { Step, Story, StoryOptions } from './story';
import { queuesReached, summaryOf } from './summary';
import { tellFact, type Circumstances } from './tellFact';
import { unackedStep, waitingStep, whereabouts } from './whereabouts';

const IN_FULL: StoryOptions = { bindings: Infinity, steps: Infinity, unfolded: false };

export function tellStory(run: Run, message: number, options = IN_FULL): Story {
  const recorder = new Recorder(message, options.bindings);
  retell(
    run,
    message,
    (event, world) => recorder.visit(event, world),
    options.unfolded ? PATIENT : QUICK,
    () => recorder.skip(),
  );
  const { facts } = recorder;
  const published = facts.find(({ event }) => event.type === 'published');
  if (published?.event.type !== 'published') return unpublished(run, message);

  const now = whereabouts(run.broker, message, queuesToSearch(run, recorder));
  const circumstances = circumstancesOf(run, published, facts);
  const past = firstSteps(options.unfolded ? facts : foldLoops(facts), circumstances, options.steps);
  const present = [
    ...now.unacked.slice(0, options.steps).map((delivery) => unackedStep(delivery, run)),
    ...now.waiting.slice(0, options.steps).map((waiting) => waitingStep(waiting, run, recorder)),
  ];
  const open = now.unacked.length + now.waiting.length;
  const settled = open === 0 && !facts.some(mayGoOn) && facts.length > 1;
  return {
    message: published.event.message,
    publisher: publisherOf(published),
    summary: summaryOf(recorder, now, run),
    fates: run.world.ledger.fates.of(message).filter((fate) => fate !== 'confirmed-safe' || circumstances.tellsConfirm),
    steps: [...past.steps, ...present],
    hasMore: past.hasMore || open > present.length,
    next: settled ? null : nextStep(run, message, now.waiting),
    path: litPath(facts),
  };
}

function circumstancesOf(
  { script, scenario, world, broker }: Run,
  published: Fact,
  facts: readonly Fact[],
): Circumstances {
  const actions = script.slice(0, world.actionsDone);
  // A publish by hand is always confirmed, which is worth telling only where nodes can fail.
  const nodesMatter = scenario.nodes.length > 1 || actions.some(({ action }) => action.kind.endsWith('_node'));
  const tellsConfirm = published.client!.kind !== 'script' || nodesMatter;
  return {
    actions,
    broker,
    tellsConfirm,
    queues: queuesReached(facts),
    blocked: facts[1]?.timeMs !== published.timeMs,
  };
}

function unpublished(run: Run, message: number): Story {
  return {
    message: null,
    publisher: [],
    summary: prose`At this moment it has not been published yet.`,
    fates: [],
    steps: [],
    hasMore: false,
    next: nextStep(run, message, []),
    path: litPath([]),
  };
}

/** Whether something may still happen to the message outside any queue's ready and unacked messages. */
function mayGoOn({ event }: Fact): boolean {
  return event.type === 'delayed' || event.type === 'stalled' || event.type === 'held';
}

function queuesToSearch(run: Run, { hasGap, latest }: Recorder): Set<string> {
  if (hasGap) return new Set(Array.from(run.broker.queues(), ({ name }) => name));
  const open = Array.from(latest.values()).flatMap(({ event }) =>
    event.type === 'enqueued' || event.type === 'requeued' || event.type === 'delivered' ? event.copy.queue : [],
  );
  return new Set(open);
}

function firstSteps(
  parts: readonly (Fact | Fold)[],
  circumstances: Circumstances,
  limit: number,
): Pick<Story, 'steps' | 'hasMore'> {
  const steps: Step[] = [];
  for (const part of parts) {
    const told = 'laps' in part ? [foldStep(part)] : [tellFact(part, circumstances)].flat();
    if ('afterGap' in part) told.unshift(gapStep(part.timeMs));
    for (const step of told) {
      if (steps.length >= limit) return { steps, hasMore: true };
      steps.push(step);
    }
  }
  return { steps, hasMore: false };
}
