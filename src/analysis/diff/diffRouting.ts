import { Budget } from '../search/Budget';
import type { Diff, Gap, RoutingChange } from './diff';
import { ExchangeComparison } from './ExchangeComparison';
import { RoutingEdits } from './RoutingEdits';
import type { RoutingGraph } from '../search/RoutingGraph';

/** Shared by all exchanges. It keeps the worst case to about half a second. */
const TOTAL_STEPS = 3_000_000;
/** However much the others have used, a small exchange is compared in full. */
const MINIMUM_STEPS = 20_000;
/** Of a list that cannot be complete, more would only bury the rest. */
const PARTIAL_LIST_LENGTH = 100;
const UNDECIDED = 'The comparison is too large to finish, so routing may have changed.';

/** Every distinct pair of queues reached before and after, for each exchange that a message can be sent to. */
export function diffRouting(before: RoutingGraph, after: RoutingGraph): Pick<Diff, 'changes' | 'gaps'> {
  const edits = new RoutingEdits(before, after);
  const affected = before.upstream(edits.exchanges).union(after.upstream(edits.exchanges));
  const changes: RoutingChange[][] = [];
  const gaps: Gap[] = [];
  let stepsLeft = TOTAL_STEPS;
  const spending = (work: (budget: Budget) => void): boolean => {
    const granted = Math.max(stepsLeft / 2, MINIMUM_STEPS);
    const budget = new Budget(granted);
    work(budget);
    stepsLeft -= granted - budget.steps;
    return !budget.cutShort;
  };

  // The default exchange goes last: it only mirrors the list of queues.
  for (const exchange of [...affected].sort((a, b) => (b === '' || (a !== '' && a < b) ? -1 : 1))) {
    // Thousands of large exchanges could each use up their minimum.
    if (stepsLeft < -TOTAL_STEPS) {
      gaps.push({ exchange, message: UNDECIDED });
      continue;
    }
    const comparison = new ExchangeComparison(exchange, [before, after], edits);
    let gap = comparison.opaqueGap();
    if (!spending((budget) => comparison.listAll(budget))) {
      comparison.keepFirst(PARTIAL_LIST_LENGTH);
      const decided = spending((budget) => comparison.listEachQueue(budget));
      gap ??= sizeGap(comparison.changes.length, decided);
    }
    changes.push(comparison.changes);
    if (gap) gaps.push({ exchange, message: gap });
  }
  return { changes: changes.flat(), gaps };
}

function sizeGap(listed: number, decided: boolean): string | null {
  if (listed === 0) return decided ? null : UNDECIDED;
  const tooMany = 'The comparison is too large to list every class of message that changes';
  return decided
    ? `${tooMany}. Each queue that gains or loses messages is in at least one example.`
    : `${tooMany}, and other queues may be affected too.`;
}
