import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

/** In headers and arguments, an object such as `{"$int8": 1}` stands for a value of that AMQP type. */
export type Json = string | number | boolean | null | Json[] | JsonTable;
export interface JsonTable {
  [name: string]: Json;
}

/** Steps that send an AMQP method on the channel `ch`, by default `main`. A flag that is absent is false. */
export type ChannelStep = { ch?: string } & (
  | { op: 'channel.close' }
  | {
      op: 'exchange.declare';
      exchange: string;
      type?: string;
      passive?: boolean;
      durable?: boolean;
      autoDelete?: boolean;
      internal?: boolean;
      args?: JsonTable;
    }
  | { op: 'exchange.delete'; exchange: string; ifUnused?: boolean }
  | { op: 'exchange.bind' | 'exchange.unbind'; source: string; destination: string; key: string; args?: JsonTable }
  | {
      op: 'queue.declare';
      queue: string;
      passive?: boolean;
      durable?: boolean;
      exclusive?: boolean;
      autoDelete?: boolean;
      args?: JsonTable;
    }
  | { op: 'queue.delete'; queue: string; ifUnused?: boolean; ifEmpty?: boolean }
  | { op: 'queue.purge'; queue: string }
  | { op: 'queue.bind' | 'queue.unbind'; queue: string; exchange: string; key: string; args?: JsonTable }
  | {
      op: 'publish';
      exchange: string;
      key: string;
      body: string;
      headers?: JsonTable;
      expiration?: string;
      priority?: number;
      persistent?: boolean;
      mandatory?: boolean;
    }
  | { op: 'get'; queue: string; noAck?: boolean }
  | { op: 'qos'; prefetch: number; global?: boolean }
  | { op: 'consume'; queue: string; consumer: string; noAck?: boolean; exclusive?: boolean; args?: JsonTable }
  | { op: 'cancel'; consumer: string }
  | { op: 'ack'; tag: number; multiple?: boolean }
  | { op: 'nack'; tag: number; multiple?: boolean; requeue?: boolean }
  | { op: 'reject'; tag: number; requeue?: boolean }
);

export interface FaultStep {
  op: 'node.stop' | 'node.crash' | 'node.start';
  node: string;
}

export type Step =
  | ChannelStep
  | FaultStep
  | { op: 'connection.open'; conn: string; node?: string }
  | { op: 'connection.close'; conn: string }
  | { op: 'channel.open'; ch: string; conn?: string }
  | {
      op: 'policy.set';
      name: string;
      pattern: string;
      applyTo: string;
      priority: number;
      definition: JsonTable;
      operator?: boolean;
    }
  | { op: 'policy.clear'; name: string; operator?: boolean }
  | { op: 'wait'; ms: number }
  | { op: 'drain'; queues: string[] };

export interface SeenMessage {
  body: string;
  tag?: number;
  exchange: string;
  key: string;
  redelivered?: boolean;
  persistent?: boolean;
  priority?: number;
  expiration?: string;
  headers?: JsonTable;
}

/** An error whose text holds an Erlang term is recorded with its `name` instead, and compared by code alone. */
export interface SeenError {
  code: number;
  text?: string;
  name?: string;
}

export interface Observation {
  error?: SeenError;
  queue?: string;
  messages?: number;
  consumers?: number;
  confirm?: 'ack' | 'nack';
  returned?: { code: number; text: string };
  message?: SeenMessage | null;
  queues?: Record<string, SeenMessage[] | null>;
  deliveries?: Record<string, SeenMessage[]>;
  cancelled?: string[];
  /** The node refused the connection. */
  unreachable?: boolean;
  /** The method, or the publish's confirm, had no answer yet. */
  waiting?: boolean;
  /** By channel, the answers that came for earlier steps. */
  answers?: Record<string, Observation[]>;
  /** Connections that the broker ended, with its error if it gave one. */
  closed?: Record<string, SeenError | null>;
}

export interface Case {
  id: string;
  about?: string;
  nodes?: string[];
  steps: (Step & { saw: Observation })[];
}

export function isFault(step: Step): step is FaultStep {
  return step.op.startsWith('node.');
}

export function channelOf(step: Step): string {
  return ('ch' in step && step.ch) || 'main';
}

export const CASES_FOLDER = join(import.meta.dirname, 'cases');

export function readCases(folder = CASES_FOLDER): Case[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.jsonl'));
  const lines = files.sort().flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'));
  return lines.filter((line) => line.trim() !== '').map((line) => JSON.parse(line) as Case);
}

/** An observation with its error cut down to what the recording kept of it. */
export function asRecorded(recorded: Observation, observed: Observation): Observation {
  if (!recorded.error || 'text' in recorded.error || !observed.error) return observed;
  return { ...observed, error: { ...recorded.error, code: observed.error.code } };
}

export function agrees(recorded: Observation, observed: Observation): boolean {
  return isDeepStrictEqual(recorded, asRecorded(recorded, observed));
}
