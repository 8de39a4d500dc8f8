import { addAction } from '../../scenario/edits/actions';
import type { Patch } from '../../scenario/patch';
import type { ActionInput } from '../../scenario/schema/script';
import { changedSections } from '../../scenario/SharedSections';
import type { JumpKind, LoadOptions, PauseOn } from '../../worker/protocol';
import { edit, useDocument } from './document';
import { useRun } from './runState';
import { isBusy, replaceIfStuck, isJumping, request, type Command } from './runWorker';

// After a stall or a hidden tab the clock carries on from where it was, and does not leap.
const MAX_TICK_MS = 250;

let holds = 0;
let lastTickMs: number | null = null;
let ticking = false;
let nextLoad: { options: LoadOptions; done?: () => void } | null = null;

function tick(nowMs: number): void {
  const { playing, speed, pauseOn, progress, scouting } = useRun.getState();
  const moving = playing && holds === 0;
  ticking = moving || scouting || progress !== undefined;
  if (!moving) lastTickMs = null;
  if (!ticking) return;
  requestAnimationFrame(tick);
  if (isBusy()) return;
  const byMs = Math.min(nowMs - (lastTickMs ?? nowMs), MAX_TICK_MS) * speed;
  lastTickMs = moving ? nowMs : null;
  request({ send: (api) => api.advance(byMs, pauseOn), isTick: true });
}

function wake(): void {
  if (ticking) return;
  ticking = true;
  requestAnimationFrame(tick);
}

function load(options: LoadOptions, rest: Pick<Command, 'latestOf' | 'done'> = {}): void {
  const { scenario } = useDocument.getState();
  const send: Command['send'] = (api) => api.load(changedSections(useRun.getState().scenario, scenario), options);
  request({ send, loads: scenario, ...rest });
}

/** A worker that has failed has lost its scenario, so any command to it starts the run again. */
function command(send: Command['send'], latestOf?: Command['latestOf']): void {
  if (useRun.getState().failure) load({ atMs: 0 });
  request({ send, latestOf });
}

useRun.subscribe(({ playing, progress, scouting }) => {
  if (playing || scouting || progress !== undefined) wake();
});

useDocument.subscribe(({ scenario, opened }, before) => {
  if (scenario === before.scenario) return;
  if (opened !== before.opened) replaceIfStuck();
  if (nextLoad) load(nextLoad.options, { done: nextLoad.done });
  else load({ followLastPublish: true }, { latestOf: 'edit' });
});

/** Makes a change to the document, and has the run take it in this way in place of an edit's usual restart. */
export function loadingWith<Result>(options: LoadOptions, change: () => Result, done?: () => void): Result {
  nextLoad = { options, done };
  try {
    return change();
  } finally {
    nextLoad = null;
  }
}

/** Adds to the script and shows what it does at this moment. Resolves, once the run has it, to whether it was made. */
export function editScript(patches: readonly Patch[]): Promise<boolean> {
  const options = { atMs: useRun.getState().timeMs, follow: true };
  return new Promise((resolve) => {
    const loaded = (): void => resolve(true);
    if (!loadingWith(options, () => edit(patches), loaded)) resolve(false);
  });
}

/**
 * During a jump the clock shows a moment on the way, and a user who acts means the one that it is going to. False when
 * another document has been opened meanwhile.
 */
export async function arrived(): Promise<boolean> {
  const { opened } = useDocument.getState();
  while (isJumping()) await new Promise(requestAnimationFrame);
  return opened === useDocument.getState().opened;
}

/** Does something to the running broker now. Resolves to the action's index in the script, or null if it was not added. */
export async function act(action: ActionInput): Promise<number | null> {
  if (!(await arrived())) return null;
  const { index, patches } = addAction(useDocument.getState().scenario, useRun.getState().timeMs, action);
  return (await editScript(patches)) ? index : null;
}

/** Keeps the clock still, without pausing it, until the returned function is called (once). */
export function holdClock(): () => void {
  holds++;
  return () => {
    holds--;
    wake();
  };
}

export function setPlaying(playing: boolean): void {
  if (playing && useRun.getState().failure) load({ atMs: 0 });
  useRun.setState({ playing });
}

export function setSpeed(speed: number): void {
  useRun.setState({ speed });
}

export function setPauseOn(pauseOn: PauseOn): void {
  useRun.setState({ pauseOn });
}

export function seek(toMs: number): void {
  command((api) => api.seek(toMs), 'seek');
}

export function pauseAt(timeMs: number): void {
  setPlaying(false);
  seek(timeMs);
}

export function step(direction: 1 | -1): void {
  setPlaying(false);
  command((api) => api.step(direction));
}

export function jump(kind: JumpKind): void {
  setPlaying(false);
  command((api) => api.jump(kind));
}

export function cancelWork(): void {
  command((api) => api.cancel());
}
