import { messageIdOf } from '../../simulation/events';
import type { Run, Stretch, Visitor } from '../../simulation/Run';
import type { Observer } from '../../simulation/World';

/** How much to play again before skipping to the end. A lap is a requeue or a death of the message. */
export interface Patience {
  readonly events: number;
  /** After this many laps no further stretch is begun, as each costs thousands of other messages' events. */
  readonly laps: number;
  /** After this many even the stretch under way is given up. */
  readonly stormLaps: number;
}

/** Enough for any story but that of a long loop, which may have a part in the whole run and take seconds to replay. */
export const QUICK: Patience = { events: 100_000, laps: 8, stormLaps: 200 };
export const PATIENT: Patience = { events: 2_000_000, laps: 2000, stormLaps: 2000 };

/** The ending is looked for among at least this many of the run's events, and is at most this many of the message's. */
const ENDING = { runEvents: 2000, ownEvents: 200 };

/** Replays the stretches in which a message had a part. Where it skips to the ending, it calls `onGap`. */
export function retell(run: Run, message: number, visit: Observer, patience = QUICK, onGap = (): void => {}): void {
  const stretches = run.stretches().filter(({ index }) => index.mayHave(message));
  const endingFrom = (stretches.at(-1)?.untilEvents ?? 0) - ENDING.runEvents;
  const ending = stretches.filter(({ untilEvents }) => untilEvents > endingFrom);
  let [events, laps, toldUpTo] = [0, 0, 0];
  const tell: Visitor = (event, world) => {
    if ((event.type === 'requeued' || event.type === 'died') && event.copy.message.id === message) laps++;
    toldUpTo = world.events;
    visit(event, world);
    return laps >= patience.stormLaps;
  };

  for (const stretch of stretches) {
    if (!ending.includes(stretch) && (events >= patience.events || laps >= patience.laps)) {
      onGap();
    } else if (run.replayStretch(stretch, tell)) {
      const untold = ownEvents(run, ending, message).filter((number) => number > toldUpTo);
      if (untold.length > ENDING.ownEvents || !ending.includes(stretch)) onGap();
      const resumeAt = untold.at(-ENDING.ownEvents) ?? toldUpTo + 1;
      for (const last of ending) {
        run.replayStretch(last, (event, world) => {
          if (world.events >= resumeAt) visit(event, world);
        });
      }
      return;
    } else events += stretch.untilEvents - stretch.world.events;
  }
}

/** The numbers, within the run, of a message's events. */
function ownEvents(run: Run, stretches: readonly Stretch[], message: number): number[] {
  const numbers: number[] = [];
  for (const stretch of stretches) {
    run.replayStretch(stretch, (event, world) => {
      if (messageIdOf(event) === message) numbers.push(world.events);
    });
  }
  return numbers;
}
