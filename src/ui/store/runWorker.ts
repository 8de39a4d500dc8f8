import { wrap, type Remote } from 'comlink';
import type { Scenario } from '../../scenario/schema/scenario';
import type { Frame } from '../../worker/frame';
import type { RunApi } from '../../worker/protocol';
import { afterFrame, useRun, type RunState } from './runState';
import { showToast } from './toasts';

/** A request that the worker answers with a frame. */
export interface Command {
  readonly send: (api: Remote<RunApi>) => Promise<Frame>;
  /** A waiting command gives way to a later one of the same kind, so that fast typing or scrubbing builds no backlog. */
  readonly latestOf?: 'edit' | 'seek';
  readonly loads?: Scenario;
  readonly done?: () => void;
  /** The clock's ordinary advance, which does not take the run somewhere else. */
  readonly isTick?: boolean;
}

interface RunWorker {
  readonly worker: Worker;
  readonly api: Remote<RunApi>;
}

type FrameListener = (frame: Frame, before: RunState) => void;

// No call should take more than a moment, so this much silence means that the worker is gone.
const SILENCE_MS = 30_000;
const STUCK_MS = 1000;

const listeners = new Set<FrameListener>();
let waiting: Command[] = [];
let sent: Command | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let probing = false;
let link: RunWorker | null = null;

export function startRunWorker(): RunWorker {
  const worker = new Worker(new URL('../../worker/run.worker.ts', import.meta.url), { type: 'module' });
  return { worker, api: wrap<RunApi>(worker) };
}

export function runApi(): Remote<RunApi> {
  if (!link) {
    link = startRunWorker();
    link.worker.addEventListener('error', (event) => fail(event.message || 'Its script could not be loaded.'));
  }
  return link.api;
}

/** Calls the listener after `useRun` has taken each frame in, with the state from before it. */
export function onFrame(listener: FrameListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function isBusy(): boolean {
  return sent !== undefined || probing;
}

export function isJumping(): boolean {
  return useRun.getState().progress !== undefined || [sent, ...waiting].some((command) => command && !command.isTick);
}

export function request(command: Command): void {
  if (command.latestOf && waiting.at(-1)?.latestOf === command.latestOf) waiting.pop();
  waiting.push(command);
  sendNext();
}

function sendNext(): void {
  const command = isBusy() ? undefined : waiting.shift();
  if (!command) return;
  sent = command;
  watchdog = setTimeout(() => fail('It stopped answering.'), SILENCE_MS);
  const api = runApi();
  command.send(api).then(
    // An answer can already be on its way when its worker is ended.
    (frame) => api === link?.api && receive(command, frame),
    (error: unknown) => fail(String(error)),
  );
}

function settle(): void {
  clearTimeout(watchdog);
  sent = undefined;
}

function receive(command: Command, frame: Frame): void {
  settle();
  const before = useRun.getState();
  const restarted = command.latestOf === 'edit' && frame.epoch !== before.epoch;
  useRun.setState({
    ...afterFrame(before, frame),
    scenario: command.loads ?? before.scenario,
    restarts: before.restarts + Number(restarted),
    failure: null,
  });
  if (frame.pausedBy) showToast(frame.pausedBy);
  for (const listener of listeners) listener(frame, before);
  command.done?.();
  sendNext();
}

function endWorker(): void {
  settle();
  link?.worker.terminate();
  link = null;
  useRun.setState({ progress: undefined, scouting: false, halted: undefined, scenario: null, epoch: -1 });
}

/**
 * For another document, which should not wait for a scenario that the worker cannot get through. Drops the waiting
 * commands, and holds new ones until the worker has answered or been replaced.
 */
export function replaceIfStuck(): void {
  waiting = [];
  if (!link || probing) return;
  probing = true;
  // The wait starts with the next frame, so that the page's own work does not count against the worker.
  const timeout = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, STUCK_MS, 'stuck')));
  void Promise.race([link.api.ping(), timeout]).then((outcome) => {
    if (outcome === 'stuck') endWorker();
    probing = false;
    sendNext();
  });
}

function fail(failure: string): void {
  waiting = [];
  endWorker();
  useRun.setState({ failure, playing: false });
}
