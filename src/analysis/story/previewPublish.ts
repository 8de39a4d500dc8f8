import { refuseIfTooLong } from '../../scenario/edits/refused';
import type { Publish } from '../../scenario/schema/publish';
import type { Run } from '../../simulation/Run';
import { perform } from '../../simulation/script/perform';
import { ownRefusal } from '../../simulation/script/scriptChannels';
import { prose, type Prose } from '../prose';
import { litPath } from './litPath';
import { Recorder, type Fact } from './Recorder';
import type { LitPath, Step } from './story';
import { tellFact } from './tellFact';
import { errorWithAdvice } from './wording';

export interface Preview {
  /** Those that it would be routed to. */
  readonly queues: readonly string[];
  /** How many of those would turn it away. */
  readonly refusing: number;
  /** How many of those have no leader within reach, so that it would wait. */
  readonly stalling: number;
  readonly queueCount: number;
  /** Why it would not be routed at all. */
  readonly refusal: { readonly label: string; readonly text: Prose } | null;
  readonly steps: readonly Step[];
  readonly path: LitPath;
}

const BLOCKED = {
  label: 'Blocked',
  text: prose`The publish would have to wait: a memory alarm, or an earlier command, is holding up the connection.`,
};

/** Publishes on a scratch copy of the run, so that the preview cannot differ from the real thing. */
export function previewPublish(run: Run, publish: Publish, bindingLimit: number): Preview {
  const world = run.world.clone();
  const recorder = new Recorder(world.broker.nextMessageId, bindingLimit);
  world.observer = (event) => recorder.visit(event, world);
  const tooLong = refuseIfTooLong('A routing key', publish.routing_key);
  const { refusal } = tooLong
    ? ownRefusal(tooLong.refused)
    : perform(world, { at: world.timeMs, kind: 'publish', publish });
  // Facts added by letting a delay pass are visited too, and may hold a further delay.
  for (const { event } of recorder.facts) {
    if (event.type === 'delayed' && event.dueMs > world.timeMs) world.moveClock(event.dueMs);
  }

  const facts = recorder.facts.filter(concernsPublish);
  const queues = [...new Set(facts.flatMap(({ routing }) => routing?.queues ?? []))];
  const circumstances = { actions: [], queues: queues.length, tellsConfirm: false, blocked: false, broker: run.broker };
  const unrouted = facts.length === 0 ? BLOCKED : null;
  return {
    queues,
    refusing: facts.filter(({ event }) => event.type === 'refused').length,
    stalling: facts.filter(({ event }) => event.type === 'stalled').length,
    queueCount: Array.from(run.broker.queues()).length,
    refusal: refusal ? { label: 'Refused', text: errorWithAdvice(refusal) } : unrouted,
    steps: facts.flatMap((fact) => tellFact(fact, circumstances)),
    path: litPath(facts),
  };
}

function concernsPublish({ event }: Fact): boolean {
  if (event.type === 'routed' || event.type === 'refused') return event.parent === null;
  return event.type === 'delayed' || event.type === 'stalled';
}
