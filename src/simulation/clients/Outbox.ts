import type { Publication } from '../../broker/message';
import type { Producer } from '../../scenario/schema/producer';

export const RESEND_PAUSE_MS = 1000;

export interface Sending {
  readonly publication: Publication;
  /** The id of its latest publish. */
  readonly message: number;
  readonly isResend: boolean;
  readonly sentMs: number;
}

/** What a producer that resends must remember: publishes not yet confirmed, and those to send again. */
export class Outbox {
  private unconfirmed = new Map<number, Sending>();
  private failed: Sending[] = [];
  private resendMs = Infinity;
  private resendsInFlight = 0;

  constructor(private readonly policy: NonNullable<Producer['resend']>) {}

  clone(): Outbox {
    const copy = Object.assign(new Outbox(this.policy), this as Outbox);
    copy.unconfirmed = new Map(this.unconfirmed);
    copy.failed = this.failed.slice();
    return copy;
  }

  /** New messages wait meanwhile, or a long outage would have ever more of them to resend every second. */
  get isCatchingUp(): boolean {
    return this.failed.length > 0 || this.resendsInFlight > 0;
  }

  get dueMs(): number {
    const { timeout } = this.policy;
    const oldest = timeout === undefined ? undefined : this.unconfirmed.values().next().value;
    return Math.min(this.resendMs, oldest ? oldest.sentMs + timeout! : Infinity);
  }

  sent(sending: Sending): void {
    this.unconfirmed.set(sending.message, sending);
    if (sending.isResend) this.resendsInFlight++;
  }

  /** Undefined when the producer had stopped waiting for this answer. */
  answered(message: number, ack: boolean, nowMs: number): Sending | undefined {
    const sending = this.unconfirmed.get(message);
    if (!sending) return undefined;
    this.forget(sending);
    if (!ack && this.policy.on_nack) this.fail(sending, nowMs + RESEND_PAUSE_MS);
    return sending;
  }

  /** No answer can come on a closed channel, so the producer cannot know what became of these. */
  channelClosed(nowMs: number): void {
    for (const sending of this.unconfirmed.values()) {
      this.forget(sending);
      this.fail(sending, nowMs + RESEND_PAUSE_MS);
    }
  }

  takeDue(nowMs: number): Sending[] {
    for (const sending of this.unconfirmed.values()) {
      if (sending.sentMs + (this.policy.timeout ?? Infinity) > nowMs) break;
      this.forget(sending);
      this.fail(sending, nowMs);
    }
    if (this.resendMs > nowMs) return [];
    this.resendMs = Infinity;
    return this.failed.splice(0);
  }

  fail(sending: Sending, resendMs: number): void {
    this.failed.push(sending);
    this.resendMs = Math.min(this.resendMs, resendMs);
  }

  private forget(sending: Sending): void {
    this.unconfirmed.delete(sending.message);
    if (sending.isResend) this.resendsInFlight--;
  }
}
