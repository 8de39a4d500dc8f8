import { readScenario } from '../../../src/scenario/readScenario';
import type { Frame } from '../../../src/worker/frame';
import { RunHost } from '../../../src/worker/RunHost';
import { linkTo } from './app';
import { busyScenario } from './busyScenario';

const END_MS = 600_000;

export const BUSY_LINK = linkTo(busyScenario, `&t=${END_MS}`);

/** Every counter, and the ids, keys and times of the messages at the head of each queue and in each consumer's hands. */
export function outcomeOf(frames: readonly Frame[]): string {
  const latest = (part: 'queues' | 'consumers' | 'producers') => [
    ...new Map(frames.flatMap((frame): [string, unknown][] => [...frame[part]])),
  ];
  const { timeMs, totals } = frames.at(-1)!;
  return JSON.stringify([timeMs, totals, latest('queues'), latest('consumers'), latest('producers')], null, 1);
}

export function outcomeInNode(): string {
  const host = new RunHost();
  const frames = [host.load(readScenario(JSON.stringify(busyScenario)).scenario!, { atMs: END_MS })];
  while (frames.at(-1)!.progress !== undefined) frames.push(host.advance(0));
  return outcomeOf(frames);
}

/** To run in the page before the app: `window.outcome` then resolves to what the worker has sent it by the end. */
export const RECORD_OUTCOME = `window.outcome = new Promise((resolve) => {
  const frames = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data: { value } }) => {
        if (value?.totals && frames.push(value) && value.progress === undefined) resolve((${String(outcomeOf)})(frames));
      });
    }
  };
})`;
