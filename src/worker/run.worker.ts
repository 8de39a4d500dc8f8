import { expose } from 'comlink';
import type { ClockApi } from './protocol';
import { queryModules } from './queryModules';
import { RunHost } from './RunHost';

type Query = (...args: unknown[]) => unknown;

const host = new RunHost();

const clock: ClockApi = {
  load: (scenario, options) => host.load(scenario, options),
  advance: (byMs, pauseOn) => host.advance(byMs, pauseOn),
  seek: (toMs) => host.seek(toMs),
  step: (direction) => host.step(direction),
  jump: (kind) => host.jump(kind),
  cancel: () => host.cancel(),
};

/** Stands in for a module before it has loaded, when the names of its functions are not yet known. */
function onDemand(load: () => Promise<object>): object {
  const ask = async (name: string, args: unknown[]): Promise<unknown> => {
    const query = Reflect.get(await load(), name) as Query;
    return query(host.run, ...args);
  };
  return new Proxy(
    {},
    {
      get:
        (_, name: string): Query =>
        (...args) =>
          ask(name, args),
    },
  );
}

const queries = Object.entries<() => Promise<object>>(queryModules).map(([name, load]) => [name, onDemand(load)]);

expose({ ...clock, ping: () => {}, ...Object.fromEntries(queries) });
