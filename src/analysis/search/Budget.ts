/** Bounds a search whose size can be exponential. It counts steps, not time, so every machine gives the same answer. */
export class Budget {
  /** Set once anything was left unexplored: a search that found nothing then proves nothing. */
  cutShort = false;

  constructor(public steps: number) {}

  spend(steps: number): boolean {
    this.steps -= steps;
    if (this.steps < 0) this.cutShort = true;
    return this.steps >= 0;
  }
}
