import type { Copy } from '../broker/message';
import { adviceFor } from '../simulation/design/advice';
import type { ActionResult } from '../simulation/events';
import { balanceOf, type Balance } from '../simulation/ledger/balance';
import { DEATH_WORDS } from '../simulation/ledger/wording';
import { replay, type Run } from '../simulation/Run';
import type { MessageView } from './frame';
import { messageView } from './frames/views';
import { EventLog, type LogPage, type LogWindow } from './log/EventLog';
import { isAckedEntry, type LogFilter } from './log/logFilter';

const LOGS_KEPT = 2;
const GOT_SHOWN = 100;

/** Where a copy that has had no ending is. */
export type Place = 'ready' | 'unacked' | 'held';

export interface MessageDetail extends MessageView {
  readonly queue: string;
  readonly body: string;
  /** Its latest death, if it is a dead letter. */
  readonly death: { readonly queue: string; readonly reason: string } | null;
}

export interface MessagePage {
  readonly offset: number;
  readonly total: number;
  readonly messages: readonly MessageDetail[];
}

export interface ActionOutcome extends Omit<ActionResult, 'refusal'> {
  readonly refusal?: { readonly code: number; readonly text: string; readonly advice: string };
  /** The first messages that a `get` took. */
  readonly got: readonly MessageDetail[];
}

/** By script, since the same event numbers mean other events once it has changed. */
const logs = new WeakMap<Run['script'], Map<string, EventLog>>();

function detailOf(copy: Copy): MessageDetail {
  const [death] = copy.message.deaths;
  return {
    ...messageView(copy),
    queue: copy.queue,
    body: copy.message.body,
    death: death ? { queue: death.queue, reason: DEATH_WORDS[death.reason] } : null,
  };
}

/** Later events change a message's fate, and can undo an auto-ack. What was found holds only while this stays the same. */
function hindsight({ world }: Run, { entry }: LogFilter, { untilEvent }: LogWindow): unknown {
  if (entry && 'fate' in entry) return untilEvent ?? world.events;
  if (!isAckedEntry(entry)) return null;
  const { losses } = world.ledger;
  const undone = (losses.get('auto-acked-then-crashed') ?? 0) + (losses.get('auto-acked-then-threw') ?? 0);
  return undone > 0 ? [undone, untilEvent] : null;
}

export function events(run: Run, filter: LogFilter, window: LogWindow): LogPage {
  const key = JSON.stringify([filter, hindsight(run, filter, window)]);
  const known = logs.get(run.script) ?? new Map<string, EventLog>();
  const log = known.get(key) ?? new EventLog(run, filter);
  known.delete(key);
  logs.set(run.script, new Map([...known.set(key, log)].slice(-LOGS_KEPT)));
  return log.page(window);
}

export function ledger(run: Run): Balance {
  return balanceOf(run.world);
}

function copiesIn(broker: Run['broker'], queue: string, place: Place, skip: number, count: number): Copy[] {
  if (place === 'ready') return broker.browse(queue, count, skip);
  const copies = place === 'held' ? broker.heldIn(queue) : broker.unackedOf(queue).map(({ copy }) => copy);
  return copies.slice(skip, skip + count);
}

/** The messages now in one queue, next to be delivered first, or in all queues when `queue` is null. */
export function browse(run: Run, queue: string | null, place: Place, offset: number, count: number): MessagePage {
  const { broker } = run;
  const messages: MessageDetail[] = [];
  let total = 0;
  for (const view of queue === null ? broker.queues() : [broker.queue(queue)]) {
    if (!view) continue;
    const skip = Math.max(0, offset - total);
    const wanted = Math.min(count - messages.length, view[place] - skip);
    total += view[place];
    if (wanted <= 0) continue;
    messages.push(...copiesIn(broker, view.name, place, skip, wanted).map(detailOf));
  }
  return { offset, total, messages };
}

/** What came of the action at this place in the document's script; null if the run has not got that far. */
export function actionOutcome(run: Run, scriptIndex: number): ActionOutcome | null {
  const place = run.script.findIndex(({ index }) => index === scriptIndex);
  if (place < 0 || place >= run.world.actionsDone) return null;
  const got: MessageDetail[] = [];
  let outcome: ActionOutcome | null = null;
  const world = run.forkAt(({ actionsDone }) => actionsDone <= place);
  replay(
    world,
    (event) => {
      if (world.actionsDone <= place) return false;
      if (event.type === 'delivered' && event.consumerTag === null && got.length < GOT_SHOWN)
        got.push(detailOf(event.copy));
      if (event.type !== 'action-done') return false;
      const { refusal, count, message, waiting } = event;
      const advice = refusal && refusal.code !== 0 ? adviceFor(refusal) : '';
      outcome = { refusal: refusal && { ...refusal, advice }, count, message, waiting, got };
      return true;
    },
    run.timeMs,
  );
  return outcome;
}
