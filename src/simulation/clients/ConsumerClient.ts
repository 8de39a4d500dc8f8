import type { Delivery } from '../../broker/events';
import type { Publication } from '../../broker/message';
import { Deque } from '../../broker/collections/Deque';
import type { Consumer } from '../../scenario/schema/consumer';
import { isSuccess, type Derivation, type Handled } from '../events';
import type { RandomStream } from '../RandomStream';
import type { World } from '../World';
import { catchException, recovery } from './exceptions';
import { attemptOf, chooseRule, reply, republication } from './rules';
import { Subscriber } from './Subscriber';

/** No answer reaches the broker sooner, so a requeue loop is a rate and not a hang. */
const ROUND_TRIP_MS = 1;

/** One instance of a consumer. It works on one message at a time, in the order delivered. */
export class ConsumerClient extends Subscriber {
  inbox = new Deque<Delivery>();
  acked = 0;
  /** Deliveries on its present channel that it has not answered. */
  unacked = 0;
  private finishMs = Infinity;
  /** Counts the calls of its code for the message in hand. */
  private call = 1;
  /** A decision that waits out a stateful retry's back-off. */
  private postponed: Handled | null = null;

  constructor(
    id: number,
    settings: Consumer,
    instance: number,
    private random: RandomStream,
  ) {
    super(id, settings, instance);
  }

  clone(): ConsumerClient {
    const copy = Object.assign(new ConsumerClient(this.id, this.settings, 1, this.random), this as object);
    copy.random = this.random.clone();
    copy.inbox = this.inbox.clone();
    copy.subscribed = new Map(this.subscribed);
    return copy;
  }

  receive(world: World, delivery: Delivery): void {
    this.inbox.push(delivery);
    if (delivery.autoAck) world.autoAckedInHand++;
    else this.unacked++;
    if (this.inbox.length > 1) return;
    this.begin(world, delivery);
    this.plan(world);
  }

  act(world: World): void {
    if (this.finishMs <= world.timeMs) this.finish(world, this.inbox.at(0)!);
    else this.subscribe(world);
    this.plan(world);
  }

  plan(world: World): void {
    world.agenda.set(this.id, Math.min(this.finishMs, this.subscribeMs));
  }

  crash(world: World): void {
    world.emit({ type: 'client-changed', client: this.ref, change: 'crashed' });
    this.abandonAll(world);
    if (this.connection !== null) world.broker.closeConnection(this.connection, 'dropped');
    this.plan(world);
  }

  /** The broker has taken these back. The message being worked on is finished all the same, and may be done twice. */
  protected dropPrefetched(): void {
    this.unacked = 0;
    if (this.inbox.length < 2 || this.inbox.at(0)!.autoAck) return;
    this.inbox = Deque.from([this.inbox.at(0)!]);
  }

  private abandonAll(world: World): void {
    while (this.inbox.length > 0) {
      const { copy, autoAck } = this.release(world);
      if (autoAck) world.emit({ type: 'abandoned', client: this.ref, copy, reason: 'auto-acked-then-crashed' });
    }
  }

  private release(world: World): Delivery {
    const delivery = this.inbox.shift()!;
    if (delivery.autoAck) {
      world.autoAckedInHand--;
      world.ledger.repeats.release(delivery.copy.message.id);
    }
    this.finishMs = Infinity;
    this.call = 1;
    this.postponed = null;
    return delivery;
  }

  private processingMs(): number {
    const time = this.settings.processing_time;
    return typeof time === 'number' ? time : this.random.between(time[0], time[1]);
  }

  private begin(world: World, delivery: Delivery): void {
    this.finishMs = Math.max(world.timeMs + this.processingMs(), delivery.timeMs + ROUND_TRIP_MS);
  }

  private finish(world: World, delivery: Delivery): void {
    const handled = this.postponed ?? this.decide(world, delivery);
    const backoffMs = this.settings.spring?.retry?.backoff ?? 0;
    if (!this.postponed && handled.thrown?.decidedBy === 'retry-interceptor' && handled.outcome !== 'retry') {
      this.postponed = handled;
      this.finishMs = world.timeMs + backoffMs;
      return;
    }
    world.emit(handled);
    if (handled.outcome === 'crash') return this.crash(world);
    if (handled.outcome === 'retry') {
      this.call++;
      this.finishMs = world.timeMs + backoffMs + this.processingMs();
      return;
    }
    this.answer(world, delivery, handled);
    this.release(world);
    if (this.inbox.length > 0) this.begin(world, this.inbox.at(0)!);
  }

  private decide(world: World, { copy }: Delivery): Handled {
    const { settings, ref: client } = this;
    const attempt = attemptOf(copy) + this.call - 1;
    const rule = chooseRule(settings.rules, copy, attempt, this.random);
    const chosen = rule === null ? 'ack' : settings.rules[rule]!.do;
    if (chosen !== 'throw') {
      const again = isSuccess(chosen) && world.ledger.repeats.process(copy, this.id);
      return { type: 'handled', client, copy, rule, attempt, outcome: chosen, thrown: null, again };
    }
    const { exception } = settings.rules[rule!]!;
    const [outcome, decidedBy] = catchException(settings, exception, copy, this.call);
    const thrown = { exception, spring: settings.spring ?? null, decidedBy };
    return { type: 'handled', client, copy, rule, attempt, outcome, thrown, again: false };
  }

  private answer(world: World, delivery: Delivery, { outcome, rule, attempt, thrown }: Handled): void {
    const { copy, channel, deliveryTag, autoAck } = delivery;
    switch (outcome) {
      case 'requeue':
      case 'reject':
        if (!autoAck && channel === this.channel) this.unacked--;
        return world.broker.nack(channel, deliveryTag, outcome === 'requeue');
      case 'republish':
        if (!thrown?.spring?.retry) {
          this.publish(world, delivery, republication(this.settings.rules[rule!]!, copy, attempt), 'republish');
          break;
        }
        this.publish(world, delivery, recovery(thrown.spring.retry, thrown.exception, copy), 'republish');
        if (thrown.spring.acknowledge_mode === 'MANUAL') return;
        break;
      case 'reply':
        this.publish(world, delivery, reply(copy), 'reply');
        break;
      case 'ack_twice':
        world.broker.ack(channel, deliveryTag);
        break;
      case 'discard':
        if (autoAck) return world.emit({ type: 'abandoned', client: this.ref, copy, reason: 'auto-acked-then-threw' });
        break;
      case 'hold':
        return;
      default:
    }
    if (!autoAck && channel !== this.channel) return;
    this.acked++;
    if (autoAck) return;
    this.unacked--;
    world.broker.ack(channel, deliveryTag);
  }

  private publish(world: World, { copy }: Delivery, publication: Publication | null, how: Derivation): void {
    if (!publication || this.channel === null) return;
    world.emit({ type: 'derived', message: world.broker.nextMessageId, parent: copy.message.id, how });
    world.broker.publish(this.channel, publication);
  }
}
