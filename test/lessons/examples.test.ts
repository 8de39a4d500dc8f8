import { expect, test } from 'vitest';
import { findMistakes } from '../../src/analysis/findings/findMistakes';
import { EXAMPLES } from '../../src/lessons/examples';
import { read } from '../scenario/documents';
import { record } from './recording';

const play = (name: keyof typeof EXAMPLES, untilMs = 60_000) => record(read(EXAMPLES[name]), untilMs);

test.each(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[])('%s is sound, lively, and keeps up', (name) => {
  const scenario = read(EXAMPLES[name]);
  expect(findMistakes(scenario).map(({ message }) => message)).toEqual([]);
  expect(play(name, 2000).all('handled').length).toBeGreaterThan(1);
  const { world, all } = play(name, 300_000);
  expect(all('lost')).toEqual([]);
  const backlog = scenario.consumers.flatMap(({ queues }) => queues.map((queue) => world.broker.queue(queue)!.ready));
  expect(Math.max(...backlog)).toBeLessThan(15);
});

test('work queue: each job is done once, most of them by the faster worker', () => {
  const { all, handledBy } = play('workQueue');
  const jobs = all('handled').map(({ copy }) => copy.message.id);
  expect(new Set(jobs).size).toBe(jobs.length);
  expect(handledBy('slow-worker').length).toBeGreaterThan(20);
  expect(handledBy('fast-worker').length).toBeGreaterThan(1.5 * handledBy('slow-worker').length);
});

test('publish/subscribe: the service that was away misses nothing', () => {
  expect(play('publishSubscribe', 9900).ready('analytics')).toBe(7);
  const { handledBy } = play('publishSubscribe', 19_900);
  expect(['mailer', 'crm-sync', 'reporter'].map((name) => handledBy(name).length)).toEqual([20, 20, 20]);
});

test('log routing: each queue gets its own slice', () => {
  const { keysIn, all } = play('logRouting');
  expect(keysIn('archive')).toHaveLength(all('published').length);
  expect(new Set(keysIn('errors'))).toEqual(new Set(['auth.error', 'shop.error']));
  expect(new Set(keysIn('auth-team'))).toEqual(new Set(['auth.info', 'auth.warning', 'auth.error']));
});

test('order events: a rejected payment is back five seconds later', () => {
  const { entered } = play('orderEvents');
  const waiting = entered('payments.retry')[0]!;
  expect(entered('payments').find(({ copy }) => copy.parent === waiting.copy.id)?.atMs).toBe(waiting.atMs + 5000);
});

test('request/reply: each client gets the answers to its own requests', () => {
  const { handledBy } = play('requestReply', 6000);
  const ids = (name: string) => handledBy(name).map(({ copy }) => copy.message.correlationId);
  expect(ids('web-answers')).toEqual(['web-1', 'web-2', 'web-3']);
  expect(ids('app-answers')).toEqual(['app-1', 'app-2']);
});

test('retry with back-off: three delayed retries, then parked', () => {
  const { all, entered, handledBy } = play('retryWithBackOff', 20_000);
  const waits = all('died').filter(({ reason }) => reason === 'expired');
  expect(new Set(waits.map(({ copy, atMs }) => atMs - copy.enqueuedMs))).toEqual(new Set([2000, 4000, 8000]));
  const givenUp = handledBy('sender').filter(({ outcome }) => outcome === 'reject');
  expect(givenUp.map(({ attempt }) => attempt)).toEqual([4]);
  expect(entered('parked').map(({ atMs }) => atMs)).toEqual([givenUp[0]!.atMs]);
});

test('priority: a password reset waits for one message at most', () => {
  const waits = (key: string) =>
    play('priority')
      .all('delivered')
      .flatMap(({ copy, atMs }) => (copy.message.routingKey === key ? [atMs - copy.enqueuedMs] : []));
  expect(Math.max(...waits('password-reset'))).toBeLessThanOrEqual(800);
  expect(Math.max(...waits('newsletter'))).toBeGreaterThan(7000);
});

test('failover: only the classic queue stops while its node is down', () => {
  const { handledBy } = play('failover', 30_000);
  const between = (name: string, fromMs: number, toMs: number) =>
    handledBy(name).filter(({ atMs }) => atMs > fromMs && atMs < toMs).length;
  expect(between('billing', 5000, 12_000)).toBeGreaterThanOrEqual(10);
  expect(between('printer', 5000, 12_000)).toBe(0);
  expect(between('printer', 12_000, 30_000)).toBeGreaterThan(15);
});
