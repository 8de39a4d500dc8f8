import type { Copy, Message } from '../message';

const utf8 = new TextEncoder();

export function bodyBytes(message: Message): number {
  return utf8.encode(message.body).length;
}

export function hasExpired(copy: Copy, nowMs: number): boolean {
  return copy.expiresMs !== null && copy.expiresMs <= nowMs;
}

/** The copy as it is after coming back. Its deadline stays. */
export function redelivered(copy: Copy, requeues: number, deliveryCount: number | null, message = copy.message): Copy {
  const { id, parent, queue, enqueuedMs, expiresMs } = copy;
  return { id, parent, queue, message, enqueuedMs, expiresMs, redelivered: true, requeues, deliveryCount };
}
