import type { FieldTable } from '../../broker/fieldValue';
import type { Publication } from '../../broker/message';
import type { Producer } from '../../scenario/schema/producer';
import { parseTemplate, type TemplatePart } from '../../scenario/template';
import type { RandomStream } from '../RandomStream';

type Template = readonly TemplatePart[];

/** A producer's templates, parsed once. It holds no state, so checkpoints share it. */
export class MessageMaker {
  private readonly routingKey: Template;
  private readonly body: Template;
  private readonly correlationId: Template | null;
  private readonly headers: (readonly [string, Template])[] = [];

  constructor(private readonly producer: Producer) {
    this.routingKey = parseTemplate(producer.routing_key);
    this.body = parseTemplate(producer.body);
    this.correlationId = producer.correlation_id === undefined ? null : parseTemplate(producer.correlation_id);
    for (const [name, value] of producer.headers) {
      if (typeof value === 'string' && value.includes('{')) this.headers.push([name, parseTemplate(value)]);
    }
  }

  /** The `count`th message, addressed to the producer's first exchange. */
  make(count: number, random: RandomStream): Publication {
    const { producer } = this;
    return {
      exchange: producer.exchanges[0] ?? '',
      routingKey: fill(this.routingKey, count, random),
      body: fill(this.body, count, random),
      headers: this.headers.length === 0 ? producer.headers : this.fillHeaders(count, random),
      expiration: producer.expiration,
      priority: producer.priority,
      persistent: producer.persistent,
      mandatory: producer.mandatory,
      replyTo: producer.reply_to,
      correlationId: this.correlationId ? fill(this.correlationId, count, random) : undefined,
    };
  }

  private fillHeaders(count: number, random: RandomStream): FieldTable {
    const headers = new Map(this.producer.headers);
    for (const [name, template] of this.headers) headers.set(name, fill(template, count, random));
    return headers;
  }
}

function fill(template: Template, count: number, random: RandomStream): string {
  let text = '';
  for (const part of template) {
    if (part.kind === 'text') text += part.text;
    else if (part.kind === 'choice') text += part.options[random.between(0, part.options.length - 1)]!;
    else text += part.kind === 'range' ? random.between(part.min, part.max) : count;
  }
  return text;
}
