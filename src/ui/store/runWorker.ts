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
const STUCK_MS = 500;

const listeners = new Set<FrameListener>();
let waiting: Command[] = [];
let sent: Command | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let sentAtMs = 0;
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
  return sent !== undefined;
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
  sentAtMs = performance.now();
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

function abandon(): void {
  settle();
  link?.worker.terminate();
  link = null;
  waiting = [];
  useRun.setState({ progress: undefined, scenario: null, epoch: -1 });
}

/** So that another document need not wait for a scenario that the worker cannot get through. */
export function abandonIfStuck(): void {
  if (isBusy() && performance.now() - sentAtMs > STUCK_MS) abandon();
}

function fail(failure: string): void {
  abandon();
  useRun.setState({ failure, playing: false });
}
