import { useMemo, type ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import { describeAction } from '../../scenario/describeAction';
import type { Action } from '../../scenario/schema/script';
import type { Death } from '../../worker/chartQueries';
import { clockText } from '../clock/clockText';
import { seek } from '../store/run';
import { percentAt } from './scale';

const SLOTS = 70;

interface MarksProps {
  readonly script: readonly Action[];
  readonly deaths: readonly Death[];
  readonly spanMs: number;
}

interface Mark {
  readonly kind: Death['kind'] | 'action';
  readonly atMs: number;
  readonly count: number;
  readonly action?: Action;
}

/** Marks of one kind that would overprint become one, at the place of the first. */
function gather(marks: readonly Mark[], spanMs: number): Map<string, Mark> {
  const slots = new Map<string, Mark>();
  for (const mark of marks) {
    const slot = `${mark.kind} ${Math.floor((SLOTS * mark.atMs) / spanMs)}`;
    const first = slots.get(slot);
    if (mark.atMs <= spanMs) slots.set(slot, first ? { ...first, count: first.count + mark.count } : mark);
  }
  return slots;
}

function titleOf({ kind, count, action, atMs }: Mark): string {
  const noun = { action: 'action', 'dead-letter': 'dead letter', drop: 'dropped message' }[kind];
  return `${clockText(atMs)}: ${action && count === 1 ? describeAction(action) : countOf(count, noun)}`;
}

/** Shortcuts for the pointer. The keyboard has the same through the list of actions and the jump menu. */
export function Marks({ script, deaths, spanMs }: MarksProps): ReactElement {
  const actions = useMemo(
    () =>
      gather(
        script.map((action) => ({ kind: 'action', atMs: action.at, count: 1, action })),
        spanMs,
      ),
    [script, spanMs],
  );
  return (
    <div aria-hidden>
      {[...gather(deaths, spanMs), ...actions].map(([slot, mark]) => (
        <span
          key={slot}
          className={`timeline-mark ${mark.kind}`}
          style={{ left: percentAt(mark.atMs, spanMs) }}
          title={titleOf(mark)}
          onClick={() => seek(mark.atMs)}
        />
      ))}
    </div>
  );
}
