import type { BrokerEvent } from '../../../../src/broker/events';
import { Player } from '../../adapter/Player';
import { channelOf, isFault, type Case, type Step } from '../../caseFormat';
import type { Forecast } from '../player/Barrier';
import { forecastOf } from './forecast';
import type { Intent } from './Planner';
import { RACES } from './races';

/** A plan played on Warren's broker: the exact steps that it stands for, and what Warren says they show. */
export class Rehearsal {
  readonly steps: Case['steps'] = [];
  /** For each step, the intent that it came from. */
  readonly intents: Intent[] = [];
  /** The kind of each race that was left out. */
  readonly races: string[] = [];
  readonly forecasts: (Forecast | undefined)[] = [];
  private player!: Player;
  private events: (BrokerEvent & { atMs: number })[] = [];
  private readonly queueOfCopy = new Map<number, string>();
  private readonly channelOfConsumer = new Map<string, string>();
  private unsettled: { ch: string; tag: number }[] = [];

  constructor(
    plan: readonly Intent[],
    private readonly nodes?: readonly string[],
  ) {
    this.replay();
    for (const intent of plan) {
      const step = this.stepFor(intent);
      if (step && this.canReach(step)) for (const next of [...this.openingsFor(step), step]) this.tryStep(next, intent);
    }
  }

  private replay(): void {
    const onEvent = (event: BrokerEvent) => {
      this.events.push({ ...event, atMs: this.player.broker.nowMs });
      if (event.type === 'enqueued') this.queueOfCopy.set(event.copy.id, event.copy.queue);
    };
    this.player = new Player({ nodes: this.nodes, onEvent });
    for (const step of this.steps) this.player.play(step);
  }

  private stepFor(intent: Intent): Step | undefined {
    if (intent.op === 'channel.close') return this.player.isOpen(intent.ch ?? 'main') ? intent : undefined;
    if (intent.op === 'connection.close') return this.isConnected(intent.conn) ? intent : undefined;
    if (intent.op !== 'settle') return intent;
    const { nth, by, ...options } = intent;
    const delivery = this.unsettled[nth % this.unsettled.length];
    return delivery && { ...options, op: by, ...delivery };
  }

  /** Clients of a node that is down can do nothing. */
  private canReach(step: Step): boolean {
    const node = this.player.broker.nodes()[channelOf(step).startsWith('other') ? 1 : 0];
    return isFault(step) || step.op === 'wait' || (node ?? this.player.broker.nodes()[0]!).state === 'running';
  }

  /** Channels named `other…` are on a second connection, to the second node if there is one. */
  private openingsFor(step: Step): Step[] {
    const ch = channelOf(step);
    if (ch === 'main' || this.player.isOpen(ch)) return [];
    if (!ch.startsWith('other')) return [{ op: 'channel.open', ch }];
    const open: Step = { op: 'channel.open', ch, conn: 'other' };
    return this.isConnected('other') ? [open] : [{ op: 'connection.open', conn: 'other', node: this.nodes?.[1] }, open];
  }

  private isConnected(name: string): boolean {
    return this.player.broker.connections().some((connection) => connection.name === name);
  }

  private tryStep(step: Step, intent: Intent): void {
    this.events = [];
    const { broker } = this.player;
    const queuesBefore = broker.queues();
    const consumersBefore = queuesBefore.flatMap(({ name, ready }) =>
      broker.consumersOf(name).map((consumer) => ({ ...consumer, queue: name, ready })),
    );
    const readyBefore = queuesBefore.flatMap(({ name }) => broker.browse(name, Infinity));
    const saw = this.player.play(step);
    const rehearsed = {
      step,
      saw,
      events: this.events,
      broker,
      earlierSteps: this.steps,
      queuesBefore,
      readyBefore,
      consumersBefore,
      queueOfCopy: this.queueOfCopy,
    };
    const [race] = [...RACES].find(([, isRace]) => isRace(rehearsed)) ?? [];
    if (race) {
      this.races.push(race);
      return this.replay();
    }
    this.forecasts.push(forecastOf(rehearsed));
    this.steps.push({ ...tidy(step), saw });
    this.intents.push(intent);
    this.trackDeliveries(this.steps.at(-1)!);
  }

  private trackDeliveries(step: Case['steps'][number]): void {
    const ch = channelOf(step);
    const { error, message, deliveries = {} } = step.saw;
    if (step.op === 'consume' && !error && !step.noAck) this.channelOfConsumer.set(step.consumer, ch);
    if (step.op === 'consume' && !error && step.noAck) this.channelOfConsumer.delete(step.consumer);
    const isSettled = (tag: number) =>
      'tag' in step && (tag === step.tag || ('multiple' in step && step.multiple && tag < (step.tag || Infinity)));
    this.unsettled = this.unsettled.filter(
      (open) => this.player.isOpen(open.ch) && !(open.ch === ch && isSettled(open.tag)),
    );
    if (step.op === 'get' && message && !step.noAck) this.unsettled.push({ ch, tag: message.tag! });
    for (const [consumer, messages] of Object.entries(deliveries)) {
      const consumerChannel = this.channelOfConsumer.get(consumer);
      if (consumerChannel) this.unsettled.push(...messages.map(({ tag }) => ({ ch: consumerChannel, tag: tag! })));
    }
  }
}

/** Leaves out what only states a default. */
function tidy(step: Step): Step {
  const isDefault = (name: string, value: unknown) =>
    value === false ||
    value === undefined ||
    (name === 'ch' && value === 'main') ||
    (name !== 'definition' && JSON.stringify(value) === '{}');
  return Object.fromEntries(Object.entries(step).filter(([name, value]) => !isDefault(name, value))) as Step;
}
