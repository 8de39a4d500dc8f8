import type { AmqpError } from '../errors';
import type { Delivery } from '../events';
import type { FieldTable } from '../fieldValue';
import type { Message } from '../message';
import type { Binding, ExchangeDeclaration, QueueDeclaration } from '../topology/types';

export interface Subscription {
  readonly queue: string;
  readonly consumerTag: string;
  readonly noAck?: boolean;
  readonly exclusive?: boolean;
  readonly arguments?: FieldTable;
}

export interface DeleteConditions {
  readonly ifUnused?: boolean;
  readonly ifEmpty?: boolean;
}

export interface QueueDeclared {
  readonly queue: string;
  readonly messages: number;
  readonly consumers: number;
}

export type Settlement = 'ack' | 'requeue' | 'reject';

export interface PublishCommand {
  readonly method: 'basic.publish';
  readonly message: Message;
  readonly sequence: number;
  readonly mandatory: boolean;
  /** What is wrong with its properties, to be raised once the exchange has been found. */
  readonly error: AmqpError | null;
}

/** An AMQP method as data, so that it can wait on its channel. */
export type Command =
  | { readonly method: 'exchange.declare'; readonly declaration: ExchangeDeclaration }
  | { readonly method: 'exchange.delete'; readonly exchange: string; readonly ifUnused: boolean }
  | { readonly method: 'queue.declare'; readonly declaration: QueueDeclaration }
  | { readonly method: 'queue.delete'; readonly queue: string; readonly conditions: DeleteConditions }
  | { readonly method: 'queue.purge'; readonly queue: string }
  | { readonly method: 'bind' | 'unbind'; readonly binding: Binding }
  | { readonly method: 'basic.qos'; readonly prefetch: number; readonly global: boolean }
  | { readonly method: 'basic.consume'; readonly subscription: Subscription }
  | { readonly method: 'basic.cancel'; readonly consumerTag: string }
  | { readonly method: 'basic.get'; readonly queue: string; readonly noAck: boolean }
  | { readonly method: 'settle'; readonly tag: number; readonly multiple: boolean; readonly settlement: Settlement }
  | PublishCommand;

export type CommandResult = QueueDeclared | Delivery | number | null;
