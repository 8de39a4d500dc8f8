import type { Run, Visitor } from '../../simulation/Run';

/** A message in an endless loop has a part in the whole run, which would take seconds to play again. */
const STRETCHES = { first: 2, last: 2 };

export function retell(run: Run, message: number, visit: Visitor, onGap = (): void => {}): void {
  run.retell(message, visit, { ...STRETCHES, onGap });
}
