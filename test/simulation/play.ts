import { readScenario } from '../../src/scenario/readScenario';
import type { Scenario } from '../../src/scenario/schema/scenario';
import type { RunEvent, RunEventOf } from '../../src/simulation/events';
import { balanceOf } from '../../src/simulation/ledger/balance';
import { Run } from '../../src/simulation/Run';
import type { World } from '../../src/simulation/World';
import type { Frame } from '../../src/worker/frame';
import type { RunHost } from '../../src/worker/RunHost';

export function scenarioOf(document: object | string): Scenario {
  const { scenario, problems } = readScenario(typeof document === 'string' ? document : JSON.stringify(document));
  if (!scenario || problems.length > 0) throw new Error(problems.map(({ message }) => message).join('\n'));
  return scenario;
}

export function play(document: object, untilMs: number) {
  const run = new Run(scenarioOf(document));
  const events: (RunEvent & { atMs: number })[] = [];
  run.world.observer = (event, world) => events.push({ ...event, atMs: world.timeMs });
  run.seek(untilMs);
  return {
    run,
    balance: balanceOf(run.world),
    ready: (queue: string) => run.broker.queue(queue)?.ready,
    waiting: (queue: string) => run.broker.browse(queue, Infinity).map(({ message }) => message),
    all: <T extends RunEvent['type']>(type: T) =>
      events.filter((event) => event.type === type) as (RunEventOf<T> & { atMs: number })[],
  };
}

/** Everything about a moment that anyone could see. */
export function observable(world: World) {
  const { broker } = world;
  return {
    timeMs: world.timeMs,
    events: world.events,
    nextMs: world.nextMs(),
    balance: balanceOf(world),
    storms: world.ledger.storms.raging(world.timeMs),
    connections: broker.connections(),
    queues: broker.queues().map(({ name, leader }) => [name, leader, broker.browse(name, 200), broker.unackedOf(name)]),
  };
}

/** Asks for frames, as the page does, until the work is done. */
export function finished(host: RunHost, first: Frame): Frame {
  let frame = first;
  while (frame.progress !== undefined) frame = host.advance(0);
  return frame;
}
