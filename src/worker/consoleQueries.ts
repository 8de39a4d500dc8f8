import type { Performed } from '../formats/console/keepInDesign';
import { type Answer, runPaste } from '../formats/console/runPaste';
import { Failure, type Outcome, type Session } from '../formats/console/session';
import { holdsAddress } from '../formats/secrets';
import { printValue } from '../scenario/json/printJson';
import { readScenario } from '../scenario/readScenario';
import type { Action, ActionInput } from '../scenario/schema/script';
import { adviceFor } from '../simulation/design/advice';
import { type Run, replay } from '../simulation/Run';
import type { ScriptStep } from '../simulation/script/steps';
import type { World } from '../simulation/World';

export interface Rehearsal {
  readonly atMs: number;
  readonly answers: readonly Answer[];
  /** What the commands did. Added to the script at `atMs`, these do the same to the run. */
  readonly performed: readonly Performed[];
}

/** Runs pasted commands on a scratch copy of this moment, so that each sees what those before it did. */
export function rehearse(run: Run, pasted: string): Rehearsal {
  const atMs = run.timeMs;
  const script = run.script.slice(0, run.world.actionsDone);
  const world = run.world.clone(script);
  const performed: Performed[] = [];
  const session: Session = {
    broker: world.broker,
    perform(written) {
      const action = readAction(written, atMs);
      const redeclares = isRedeclaration(world, action);
      const outcome = performNext(world, script, action);
      if (!outcome.refusal) performed.push({ action, written, redeclares });
      return outcome;
    },
  };
  return { atMs, answers: runPaste(pasted, session), performed };
}

function readAction(written: ActionInput, atMs: number): Action {
  if (holdsAddress(written)) {
    throw new Failure(
      [],
      "Not run: this holds a broker's address or a password, which would be saved in the scenario and its links.",
    );
  }
  const { scenario, problems } = readScenario(printValue({ script: [{ at: atMs, ...written }] }));
  if (!scenario) throw new Failure([], problems[0]?.message);
  return scenario.script[0]!;
}

function isRedeclaration({ broker }: World, action: Action): boolean {
  if (action.kind === 'declare_queue') return broker.queue(action.declare_queue.name) !== undefined;
  return action.kind === 'declare_exchange' && broker.exchange(action.declare_exchange.name) !== undefined;
}

function performNext(world: World, script: ScriptStep[], action: Action): Outcome {
  script.push({ index: script.length, action });
  const got: Outcome['got'][number][] = [];
  const seen = { routed: true, nacked: false, got };
  let outcome: Outcome | undefined;
  const messageId = world.broker.nextMessageId;
  replay(
    world,
    (event) => {
      if (event.type === 'delivered' && event.consumerTag === null) {
        got.push({ copy: event.copy, remaining: world.broker.queue(event.copy.queue)?.ready ?? 0 });
      }
      if (event.type === 'returned' && event.message.id === messageId) seen.routed = false;
      if (event.type === 'confirmed' && event.message.id === messageId) seen.nacked = !event.ack;
      if (event.type !== 'action-done') return;
      const { refusal, waiting, count } = event;
      outcome = { ...seen, waiting, count, refusal: refusal && { ...refusal, advice: adviceFor(refusal) } };
    },
    action.at,
  );
  if (!outcome) throw new Failure([], 'The run has halted. Go back to an earlier moment first.');
  return outcome;
}
