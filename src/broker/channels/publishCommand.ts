import type { Core } from '../Core';
import { typeName } from '../erlangTerms';
import { amqpError, type AmqpError } from '../errors';
import { EMPTY_TABLE, isList, type FieldTable } from '../fieldValue';
import type { Message, Publication } from '../message';
import { expiryProblem } from '../queues/argumentValues';
import type { Channel } from './Channel';
import type { PublishCommand } from './commands';

const NONE: readonly never[] = [];

export function publishCommand(core: Core, channel: Channel, publication: Publication): PublishCommand {
  const { expiration, headers = EMPTY_TABLE } = publication;
  const copied = headers.size > 0 && (headers.has('CC') || headers.has('BCC'));
  const error = (expiration === undefined ? null : expirationError(expiration)) ?? (copied ? keysError(headers) : null);
  const message: Message = {
    id: core.nextMessageId++,
    publishedMs: core.nowMs,
    exchange: publication.exchange,
    routingKey: publication.routingKey,
    extraKeys: copied ? headerKeys(headers) : NONE,
    bccKeys: copied ? keysIn(headers, 'BCC') : NONE,
    headers: copied ? new Map(Array.from(headers).filter(([name]) => name !== 'BCC')) : headers,
    body: publication.body ?? '',
    expirationMs: expiration === undefined || error ? null : Math.abs(Number(expiration)),
    priority: publication.priority ?? null,
    persistent: publication.persistent ?? false,
    replyTo: publication.replyTo ?? null,
    correlationId: publication.correlationId ?? null,
    deaths: NONE,
    failedDeliveries: 0,
  };
  const sequence = channel.confirms ? ++channel.lastSequence : 0;
  return { method: 'basic.publish', message, sequence, mandatory: publication.mandatory ?? false, error };
}

/** The routing keys that the `CC` and `BCC` headers add. */
export function headerKeys(headers: FieldTable): string[] {
  return [...keysIn(headers, 'CC'), ...keysIn(headers, 'BCC')];
}

function keysIn(headers: FieldTable, name: string): string[] {
  const list = headers.get(name);
  return isList(list) ? list.filter((key) => typeof key === 'string') : [];
}

function keysError(headers: FieldTable): AmqpError | null {
  for (const name of ['CC', 'BCC']) {
    const value = headers.get(name);
    if (value === undefined || isList(value)) continue;
    return amqpError(
      'PRECONDITION_FAILED',
      `invalid message: {unacceptable_type_in_header,"${name}",${typeName(value)}}`,
    );
  }
  return null;
}

function expirationError(expiration: string): AmqpError | null {
  const digits = /^[+-]?\d+/.exec(expiration)?.[0];
  let problem: string | null = 'no_integer';
  if (digits === expiration) problem = expiryProblem(Number(digits));
  else if (digits) problem = `{leftover_string,${JSON.stringify(expiration.slice(digits.length))}}`;
  return problem === null ? null : amqpError('PRECONDITION_FAILED', `invalid expiration '${expiration}': ${problem}`);
}
