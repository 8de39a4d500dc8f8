import type { FieldTable } from '../../broker/fieldValue';
import type { Publication } from '../../broker/message';
import type { Producer } from '../../scenario/schema/producer';
import { parseTemplate, type TemplatePart } from '../../scenario/template';
import type { RandomStream } from '../RandomStream';

type Template = (count: number, random: RandomStream) => string;

const SHORT_TEMPLATE = 255;
const THREE_DIGITS = Array.from({ length: 1000 }, (_, number) => `${number}`.padStart(3, '0'));

/** A producer's templates, parsed once. It holds no state, so checkpoints share it. */
export class MessageMaker {
  private readonly routingKey: Template;
  private readonly body: Template;
  private readonly correlationId: Template | null;
  private readonly headers: (readonly [string, Template])[] = [];

  constructor(private readonly producer: Producer) {
    this.routingKey = compile(producer.routing_key);
    this.body = compile(producer.body);
    this.correlationId = producer.correlation_id === undefined ? null : compile(producer.correlation_id);
    for (const [name, value] of producer.headers) {
      if (typeof value === 'string' && value.includes('{')) this.headers.push([name, compile(value)]);
    }
  }

  /** The `count`th message, addressed to the producer's first exchange. */
  make(count: number, random: RandomStream): Publication {
    const { producer } = this;
    return {
      exchange: producer.exchanges[0] ?? '',
      routingKey: this.routingKey(count, random),
      body: this.body(count, random),
      headers: this.headers.length === 0 ? producer.headers : this.fillHeaders(count, random),
      expiration: producer.expiration,
      priority: producer.priority,
      persistent: producer.persistent,
      mandatory: producer.mandatory,
      replyTo: producer.reply_to,
      correlationId: this.correlationId?.(count, random),
    };
  }

  private fillHeaders(count: number, random: RandomStream): FieldTable {
    const headers = new Map(this.producer.headers);
    for (const [name, template] of this.headers) headers.set(name, template(count, random));
    return headers;
  }
}

/** Parsing leaves slices of the template, which are slower to route by than the whole strings that a clone has. */
function compile(text: string): Template {
  const parts = parseTemplate(text);
  const fills = structuredClone(text.length <= SHORT_TEMPLATE ? asOneChoice(parts) : parts).map(fillOf);
  const [first, second] = fills;
  if (fills.length === 1) return first!;
  if (fills.length === 2) return (count, random) => first!(count, random) + second!(count, random);
  // `join` is slower than `+`, but a long chain of pieces would take several times the memory.
  const texts = fills.map(() => '');
  return (count, random) => {
    for (let place = 0; place < fills.length; place++) texts[place] = fills[place]!(count, random);
    return texts.join('');
  };
}

/** `order.{paid|failed}` picks one of two finished texts, so that its messages share them. */
function asOneChoice(parts: TemplatePart[]): TemplatePart[] {
  const [choice, ...others] = parts.filter(({ kind }) => kind !== 'text');
  if (choice?.kind !== 'choice' || others.length > 0) return parts;
  const finish = (option: string): string => parts.map((part) => (part.kind === 'text' ? part.text : option)).join('');
  return [{ kind: 'choice', options: choice.options.map(finish) }];
}

function fillOf(part: TemplatePart): Template {
  switch (part.kind) {
    case 'text':
      return () => part.text;
    case 'choice':
      return (_, random) => part.options[random.between(0, part.options.length - 1)]!;
    case 'range':
      return (_, random) => `${random.between(part.min, part.max)}`;
    case 'counter':
      return decimal;
  }
}

/** Engines cache the text of recent numbers, which a counter misses every time and its thousands seldom do. */
function decimal(count: number): string {
  return count < 1000 ? `${count}` : Math.floor(count / 1000) + THREE_DIGITS[count % 1000]!;
}
