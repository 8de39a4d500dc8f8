import { useMemo, type ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import { describeAction } from '../../scenario/describeAction';
import type { Action } from '../../scenario/schema/script';
import type { Death } from '../../worker/chartQueries';
import { clockText } from '../clock/clockText';
import { seek } from '../store/run';
import { percentAt } from './scale';

const MARKS_ACROSS = 55;

interface MarksProps {
  readonly script: readonly Action[];
  readonly deaths: readonly Death[];
  readonly spanMs: number;
}

interface Mark {
  readonly kind: Death['kind'] | 'action';
  readonly atMs: number;
  readonly text: string;
}

/** Things that would overprint become one group, drawn at the place of its first. */
function gather<Thing>(things: readonly Thing[], momentOf: (thing: Thing) => number, spanMs: number): Thing[][] {
  const groups: Thing[][] = [];
  for (const thing of things.toSorted((a, b) => momentOf(a) - momentOf(b))) {
    if (momentOf(thing) > spanMs) break;
    const group = groups.at(-1);
    if (group && momentOf(thing) - momentOf(group[0]!) < spanMs / MARKS_ACROSS) group.push(thing);
    else groups.push([thing]);
  }
  return groups;
}

function actionMark(group: readonly Action[]): Mark {
  const first = group[0]!;
  return {
    kind: 'action',
    atMs: first.at,
    text: group.length > 1 ? countOf(group.length, 'action') : describeAction(first),
  };
}

function deathMark(group: readonly Death[]): Mark {
  const total = (kind: Death['kind']): number =>
    group.reduce((sum, death) => sum + (death.kind === kind ? death.count : 0), 0);
  const [deadLetters, drops] = [total('dead-letter'), total('drop')];
  const parts = [
    deadLetters > 0 && countOf(deadLetters, 'dead letter'),
    drops > 0 && countOf(drops, 'dropped message'),
  ];
  return { kind: drops > 0 ? 'drop' : 'dead-letter', atMs: group[0]!.atMs, text: parts.filter(Boolean).join(', ') };
}

/** Shortcuts for the pointer. The keyboard has the same through the list of actions and the jump menu. */
export function Marks({ script, deaths, spanMs }: MarksProps): ReactElement {
  const actions = useMemo(() => gather(script, ({ at }) => at, spanMs).map(actionMark), [script, spanMs]);
  const marks = [...gather(deaths, ({ atMs }) => atMs, spanMs).map(deathMark), ...actions];
  return (
    <div aria-hidden>
      {marks.map(({ kind, atMs, text }) => (
        <span
          key={`${kind} ${atMs}`}
          className="timeline-mark"
          data-kind={kind}
          style={{ left: percentAt(atMs, spanMs) }}
          title={`${clockText(atMs)}: ${text}`}
          onClick={() => seek(atMs)}
        />
      ))}
    </div>
  );
}
