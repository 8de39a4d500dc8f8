import type { Publication } from '../../broker/message';
import type { Policy } from '../../broker/policies/types';
import type { Binding, ExchangeDeclaration, QueueDeclaration } from '../../broker/topology/types';
import type { Publish } from '../../scenario/schema/publish';
import type * as Written from '../../scenario/schema/topology';

// The scenario spells its fields as a definitions file does; the broker spells them as client libraries do.

export function exchangeDeclaration(exchange: Written.Exchange): ExchangeDeclaration {
  const { name, type, durable, internal } = exchange;
  return { name, type, durable, autoDelete: exchange.auto_delete, internal, arguments: exchange.arguments };
}

export function queueDeclaration(queue: Written.Queue): QueueDeclaration {
  const { name, durable, exclusive } = queue;
  return { name, durable, exclusive, autoDelete: queue.auto_delete, arguments: queue.arguments };
}

export function brokerBinding(binding: Written.Binding): Binding {
  return {
    source: binding.source,
    destination: binding.destination,
    destinationType: binding.destination_type,
    routingKey: binding.routing_key,
    arguments: binding.arguments,
  };
}

export function brokerPolicy(policy: Written.Policy, operator: boolean): Policy {
  const { name, pattern, priority, definition } = policy;
  return { name, pattern, applyTo: policy['apply-to'], priority, definition, operator };
}

export function publicationOf(publish: Publish): Publication {
  return {
    exchange: publish.exchange,
    routingKey: publish.routing_key,
    body: publish.body,
    headers: publish.headers,
    expiration: publish.expiration,
    priority: publish.priority,
    persistent: publish.persistent,
    mandatory: publish.mandatory,
    replyTo: publish.reply_to,
    correlationId: publish.correlation_id,
  };
}
