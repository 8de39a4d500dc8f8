import { Deque } from '../../collections/Deque';
import type { Core } from '../../Core';
import { deadLetterOf } from '../../deadLetters/deadLetterOf';
import { forwardDeadLetter } from '../../deadLetters/forward';
import type { DeadLetterLoss, LossReason } from '../../events';
import type { Copy, DeathReason } from '../../message';
import { bodyBytes } from '../copies';
import type { Publisher, Queue } from '../Queue';

const RETRY_MS = 180_000;
/** The size of a batch. While this many cannot be handed over, those behind them are not even tried. */
const WINDOW = 32;

interface Letter {
  readonly copy: Copy;
  readonly reason: DeathReason;
  readonly diedMs: number;
  /** The queues that have taken it, and are not sent it again. */
  readonly taken: readonly string[];
  /** One that a queue has refused waits a full interval. One that had no route is tried at every chance. */
  readonly notBeforeMs: number;
}

/** At-least-once dead-lettering: dead letters stay, and count towards the length limit, until every target has them. */
export class HeldLetters implements Publisher {
  readonly confirms = true;
  tickets = new Map<number, number>();
  batchTargets = new Set<number>();
  count = 0;
  bytes = 0;
  retryMs: number | null = null;
  /** A new policy may have given them a route. */
  policyChanged = false;
  private failed: Letter[] = [];
  private untried = new Deque<Letter>();
  private lastFailure: DeadLetterLoss = 'dead-letter-unroutable';
  /** How many of the untried ones have had their `held` event. */
  private announced = 0;

  add(copy: Copy, reason: DeathReason, diedMs: number): void {
    this.untried.push({ copy, reason, diedMs, taken: [], notBeforeMs: 0 });
    this.count++;
    this.bytes += bodyBytes(copy.message);
  }

  /** Tries those that are due. */
  forward(core: Core, source: Queue): void {
    this.batchTargets.clear();
    const retryIsDue = this.retryMs !== null && this.retryMs <= core.nowMs;
    if (retryIsDue) this.retryMs = null;
    if (retryIsDue || this.policyChanged) this.retry(core, source);
    // A letter that comes back and dies again waits for the next call, so that the worklist's limit can end a loop.
    for (let tried = 0, due = this.untried.length; tried < due && this.failed.length < WINDOW; tried++) {
      if (tried % WINDOW === 0) this.batchTargets.clear();
      const announced = this.announced > 0;
      if (announced) this.announced--;
      this.attempt(core, source, this.untried.shift()!, announced);
    }
    for (; this.failed.length >= WINDOW && this.announced < this.untried.length; this.announced++) {
      core.emit({ type: 'held', copy: this.untried.at(this.announced)!.copy, reason: this.lastFailure });
    }
    if (this.failed.length > 0) this.retryMs ??= core.nowMs + RETRY_MS;
  }

  copies(): Copy[] {
    return [...this.failed, ...this.untried].map(({ copy }) => copy);
  }

  loseAll(core: Core, reason: LossReason): void {
    for (const copy of this.copies()) core.lose(copy, reason, 'dead');
    Object.assign(this, new HeldLetters());
  }

  clone(): HeldLetters {
    const twin = Object.assign(new HeldLetters(), this);
    twin.tickets = new Map(this.tickets);
    twin.batchTargets = new Set();
    twin.failed = this.failed.slice();
    twin.untried = this.untried.clone();
    return twin;
  }

  private retry(core: Core, source: Queue): void {
    this.policyChanged = false;
    for (const letter of this.failed.splice(0)) {
      if (letter.notBeforeMs <= core.nowMs) this.attempt(core, source, letter, true);
      else this.failed.push(letter);
    }
  }

  private attempt(core: Core, source: Queue, letter: Letter, announced: boolean): void {
    const { copy } = letter;
    const message = deadLetterOf(copy, letter.reason, source.settings, letter.diedMs)!;
    const { taken, failure } = forwardDeadLetter(core, copy, message, source.lastLeader, this, letter.taken);
    if (failure) {
      this.failed.push({
        ...letter,
        taken,
        notBeforeMs: failure === 'dead-letter-refused' ? core.nowMs + RETRY_MS : 0,
      });
      this.lastFailure = failure;
      if (!announced) core.emit({ type: 'held', copy, reason: failure });
      return;
    }
    this.count--;
    this.bytes -= bodyBytes(copy.message);
    core.emit({ type: 'dead-lettered', copy });
  }
}
