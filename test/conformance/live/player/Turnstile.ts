import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Lets a task start only while few others are busy. A task that sleeps counts for a fraction, and carries on at once
 * when it wakes, so many cases can wait side by side without being late for their deadlines.
 */
export class Turnstile {
  private readonly queued: (() => void)[] = [];
  private busy = 0;

  constructor(
    private readonly width: number,
    private readonly idleWeight: number,
  ) {}

  async run<T>(task: () => Promise<T>): Promise<T> {
    const admitted = new Promise<void>((resolve) => this.queued.push(resolve));
    this.changeBusy(0);
    await admitted;
    return task().finally(() => this.changeBusy(-1));
  }

  readonly sleep = (ms: number): Promise<void> => this.idle(sleep(Math.max(ms, 0)));

  idle(until: Promise<void>): Promise<void> {
    this.changeBusy(this.idleWeight - 1);
    return until.finally(() => this.changeBusy(1 - this.idleWeight));
  }

  private changeBusy(change: number): void {
    for (this.busy += change; this.busy < this.width && this.queued.length > 0; this.busy++) this.queued.shift()!();
  }
}
