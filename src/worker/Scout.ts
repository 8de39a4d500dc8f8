import type { Run } from '../simulation/Run';
import type { World } from '../simulation/World';

const SLICE_MS = 10;
const EVENTS_BETWEEN_CLOCK_READS = 256;

/** Simulates again the future that a change to the script has undone, for the timeline and the charts. The clock stays. */
export class Scout {
  private world: World | undefined;

  constructor(
    private readonly run: Run,
    readonly untilMs: number,
  ) {}

  /** Works for a moment. False once it has arrived, or the run halts on the way. */
  carryOn(): boolean {
    const { run, untilMs } = this;
    const world = (this.world ??= run.forkAt(() => true));
    const deadline = performance.now() + SLICE_MS;
    let lookAt = world.events + EVENTS_BETWEEN_CLOCK_READS;
    while (run.stepUpTo(untilMs, world)) {
      if (world.events < lookAt) continue;
      if (performance.now() > deadline) return true;
      lookAt = world.events + EVENTS_BETWEEN_CLOCK_READS;
    }
    return false;
  }
}
