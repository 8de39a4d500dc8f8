import type { Scenario } from '../../src/scenario/schema/scenario';
import type { RunEvent, RunEventOf } from '../../src/simulation/events';
import { replay, Run } from '../../src/simulation/Run';

type Timed<Type extends RunEvent['type']> = RunEventOf<Type> & { atMs: number };

/** Plays a scenario and keeps every event. */
export function record(scenario: Scenario, untilMs: number) {
  const { world } = new Run(scenario);
  const events: (RunEvent & { atMs: number })[] = [];
  replay(world, (event) => void events.push({ ...event, atMs: world.timeMs }), untilMs);
  const all = <Type extends RunEvent['type']>(type: Type) =>
    events.filter((event) => event.type === type) as Timed<Type>[];
  return {
    world,
    all,
    handledBy: (consumer: string) => all('handled').filter(({ client }) => client.name === consumer),
    entered: (queue: string) => all('enqueued').filter(({ copy }) => copy.queue === queue),
    keysIn: (queue: string) =>
      all('enqueued').flatMap(({ copy }) => (copy.queue === queue ? [copy.message.routingKey] : [])),
    ready: (queue: string) => world.broker.queue(queue)?.ready,
  };
}
