import { EMPTY_TABLE } from '../../../broker/fieldValue';
import { topicMatches } from '../../../broker/routing/topicMatch';
import { quoted, type JsonPath } from '../../../scenario/problem';
import type { Consumer, Rule } from '../../../scenario/schema/consumer';
import { usesAutoAck } from '../../../simulation/clients/exceptions';
import { exchangeLabel } from '../../prose';
import { Conditions } from '../../search/Conditions';
import { Arrivals, type Arrival } from '../Arrivals';
import { deliver, undisturbed } from '../demonstrations';
import type { Design } from '../Design';
import type { Demonstration, Fix, Mistake } from '../finding';
import { set } from '../fixes';
import { lastingOutcome } from '../reactions';
import { namesOf } from '../wording';

const ATTEMPTS_BEFORE_REJECTING = 5;

/** One of a consumer's rules, and a message that sets it off. */
interface Reaction {
  readonly consumer: Consumer;
  readonly rule: Rule;
  readonly index: number;
  readonly path: JsonPath;
  readonly queue: string;
  readonly arrival: Arrival;
}

export function* consumerMistakes(design: Design): Generator<Mistake> {
  for (const consumer of design.scenario.consumers) {
    const found = new Map<string, Mistake>();
    for (const reaction of reactionsOf(design, consumer)) {
      for (const detect of [settlesTwice, requeuesForEver, republishesToAll]) {
        const mistake = detect(design, reaction);
        if (mistake && !found.has(mistake.rule)) found.set(mistake.rule, mistake);
      }
    }
    yield* found.values();
  }
}

function* reactionsOf(design: Design, consumer: Consumer): Generator<Reaction> {
  for (const [index, rule] of consumer.rules.entries()) {
    const path = [...design.at('consumer', consumer.name).path, 'rules', index];
    for (const queue of consumer.queues) {
      const arrival = design.queues.get(queue) && arrivalFor(design, queue, rule);
      if (arrival) yield { consumer, rule, index, path, queue, arrival };
    }
    if (isCatchAll(rule)) return;
  }
}

function isCatchAll({ when: { headers, ...bounds } }: Rule): boolean {
  return headers.size === 0 && Object.values(bounds).every((bound) => bound === undefined);
}

function arrivalFor(design: Design, queue: string, { when }: Rule): Arrival | undefined {
  const routingKey = when.routing_key ?? '#';
  const pattern = new Conditions([
    { source: '', destination: queue, destinationType: 'queue', routingKey, arguments: EMPTY_TABLE, matching: 'topic' },
  ]);
  return design.search(queue, (budget) => {
    for (const arrival of new Arrivals(design, budget).intoQueue(queue, [pattern])) {
      if (!topicMatches(routingKey, arrival.message.key)) continue;
      const headers = new Map([...when.headers, ...arrival.publish.headers]);
      return { ...arrival, publish: { ...arrival.publish, headers } };
    }
    return undefined;
  });
}

/** Only a rule that the first delivery is sure to meet can be shown. */
function provoke(design: Design, { consumer, rule, arrival }: Reaction, deliveries: number): Demonstration | undefined {
  const { probability = 1, min_attempt = 1, min_deaths = 0 } = rule.when;
  if (probability < 1 || min_attempt > 1 || min_deaths > 0) return undefined;
  const workMs = Math.max(...[consumer.processing_time].flat(), 1);
  const pauseMs = rule.do === 'crash' ? consumer.reconnect || 0 : 0;
  const { steps } = undisturbed(design, arrival.via, deliver(arrival));
  return { steps, harmAfterMs: deliveries * (workMs + pauseMs) + 1 };
}

function settlesTwice(design: Design, reaction: Reaction): Mistake | undefined {
  const { consumer, rule, path } = reaction;
  const at = design.at('consumer', consumer.name);
  const isAuto = usesAutoAck(consumer) && ['requeue', 'reject', 'ack_twice'].includes(rule.do);
  if (!isAuto && rule.do !== 'ack_twice') return undefined;
  const manual = consumer.spring
    ? set([...at.path, 'spring', 'acknowledge_mode'], 'MANUAL')
    : set([...at.path, 'ack'], 'manual');
  const cause = rule.do === 'ack_twice' ? 'acks a delivery twice' : `uses auto ack, yet has a rule to ${rule.do}`;
  return {
    rule: 'unknown-delivery-tag',
    ...at,
    path,
    message: `${quoted(consumer.name)} ${cause}. RabbitMQ answers 406 PRECONDITION_FAILED - unknown delivery tag, and closes the channel.`,
    advice: 'Use manual ack, and answer each delivery exactly once.',
    demonstration: provoke(design, reaction, 1),
    fix:
      rule.do === 'ack_twice'
        ? { label: 'Ack once', patches: [set([...path, 'do'], 'ack')] }
        : { label: 'Use manual ack', patches: [manual] },
  };
}

function putsBack(consumer: Consumer, rule: Rule): boolean {
  const outcome = lastingOutcome(consumer, rule);
  return outcome === 'requeue' || (outcome === 'crash' && consumer.reconnect !== false);
}

function requeuesForEver(design: Design, reaction: Reaction): Mistake | undefined {
  const { consumer, rule, index, path, queue } = reaction;
  const { type, settings } = design.queues.get(queue)!;
  if (type === 'stream' || (settings.deliveryLimit?.value ?? -1) >= 0 || usesAutoAck(consumer)) return undefined;
  if (!putsBack(consumer, rule) || (rule.when.probability ?? 1) < 1 || rule.when.max_attempt !== undefined)
    return undefined;
  const takesOver = (earlier: Rule): boolean =>
    !putsBack(consumer, earlier) && ((earlier.when.min_attempt ?? 1) > 1 || (earlier.when.probability ?? 1) < 1);
  if (consumer.rules.slice(0, index).some(takesOver)) return undefined;
  const verb = rule.do === 'crash' ? 'crashes on' : 'requeues';
  return {
    rule: 'requeue-loop',
    ...design.at('consumer', consumer.name),
    path,
    message: `${quoted(consumer.name)} ${verb} a failing message every time, and ${quoted(queue)} has no delivery limit. The message is redelivered for ever and never dead-lettered.`,
    advice: 'Reject without requeue after a few attempts, or use a quorum queue with a delivery limit.',
    demonstration: provoke(design, reaction, 3),
    fix: giveUpFix(reaction),
  };
}

function giveUpFix({ rule, index, path }: Reaction): Fix {
  const { headers, ...rest } = rule.when;
  const min_attempt = Math.max(ATTEMPTS_BEFORE_REJECTING, (rest.min_attempt ?? 0) + 1);
  const when = { ...rest, headers: headers.size > 0 ? headers : undefined, min_attempt };
  return {
    label: `Reject at attempt ${min_attempt}`,
    patches: [{ op: 'insert', path: path.slice(0, -1), index, value: { when, do: 'reject' } }],
  };
}

function republishesToAll(design: Design, reaction: Reaction): Mistake | undefined {
  const { consumer, rule, path, queue, arrival } = reaction;
  if (rule.do !== 'republish') return undefined;
  const exchange = rule.exchange ?? '';
  const again = design.route(exchange, { ...arrival.message, key: rule.routing_key ?? arrival.message.key }).queues;
  const first = new Set(design.route(arrival.publish.exchange, arrival.publish).queues);
  const others = again.filter((other) => other !== queue && first.has(other));
  if (!again.includes(queue) || others.length === 0) return undefined;
  return {
    rule: 'retry-fans-out',
    ...design.at('consumer', consumer.name),
    path,
    message: `${quoted(consumer.name)} retries by publishing to ${exchangeLabel(exchange)} again, so the message is also delivered again to ${namesOf(others)}.`,
    advice: "Publish the retry through the default exchange, with the queue's name as the key.",
    demonstration: provoke(design, reaction, 1),
    fix:
      consumer.queues.length > 1
        ? undefined
        : {
            label: `Retry to ${quoted(queue)} only`,
            patches: [set([...path, 'exchange'], ''), set([...path, 'routing_key'], queue)],
          },
  };
}
