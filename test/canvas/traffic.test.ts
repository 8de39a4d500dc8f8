import { describe, expect, it } from 'vitest';
import { awaitedCounts } from '../../src/ui/canvas/messages/awaited';
import { Traffic } from '../../src/ui/canvas/messages/Traffic';
import type { Hop } from '../../src/worker/frame';

function hop(kind: Hop['kind'], stage: number, from: Hop['from'], to: Hop['to'], rest: Partial<Hop> = {}): Hop {
  return { kind, stage, from, to, message: 1, copy: 1, routingKey: 'k', edge: from === to ? null : 'line', ...rest };
}

const arrive = hop('route', 0, 'exchange:x', 'queue:q');
const deliver = hop('deliver', 1, 'queue:q', 'consumer:c');

describe('traffic', () => {
  it('does not show a copy acked before it has been seen to arrive', () => {
    const traffic = new Traffic();
    traffic.add({ followed: false, hops: [arrive, deliver] }, 0);
    traffic.add({ followed: false, hops: [hop('ack', 0, 'consumer:c', 'consumer:c')] }, 10);
    const [routed, delivered, acked] = traffic.flights;
    expect([delivered!.startMs, acked!.startMs]).toEqual([routed!.endMs, delivered!.endMs]);
  });

  it('gives repeated drops one caption, and ends with nothing left to draw', () => {
    const traffic = new Traffic();
    const drop = hop('drop', 1, 'queue:q', 'queue:q', { label: 'queue full' });
    for (const nowMs of [0, 100, 200]) traffic.add({ followed: false, hops: [arrive, drop] }, nowMs);
    expect([...traffic.epitaphs.values()]).toMatchObject([{ node: 'queue:q', text: 'queue full' }]);
    traffic.advanceTo(10_000);
    expect([traffic.isStill, traffic.landingMs.size]).toEqual([true, 0]);
  });

  it('sends a burst off in single file', () => {
    const traffic = new Traffic();
    traffic.addAll(
      [1, 2, 3].map((copy) => ({ followed: false, hops: [{ ...arrive, copy }] })),
      0,
    );
    expect(traffic.flights.map(({ startMs }) => startMs)).toEqual([0, 70, 140]);
  });

  it('plays a long cascade in a few seconds', () => {
    const traffic = new Traffic();
    traffic.add({ followed: true, hops: Array.from({ length: 200 }, (_, stage) => ({ ...arrive, stage })) }, 0);
    expect(traffic.flights.at(-1)!.endMs).toBeCloseTo(5000);
  });
});

describe('counters held back until a dot lands', () => {
  const expire = hop('expire', 1, 'queue:q', 'queue:q');
  it.each([
    ['a message that will wait', [arrive], { ready: 1, unacked: 0 }],
    ['one delivered at once', [arrive, deliver], { ready: 0, unacked: 1 }],
    ['one delivered with auto ack', [arrive, { ...deliver, to: 'consumer:auto' as const }], { ready: 0, unacked: 0 }],
    [
      'one that pushes the head out',
      [arrive, hop('drop', 1, 'queue:q', 'queue:q', { copy: 7 })],
      { ready: 0, unacked: 0 },
    ],
    [
      'one that expires on arrival',
      [arrive, expire, hop('dead-letter', 2, 'queue:q', 'exchange:x', { copy: null })],
      { ready: 0, unacked: 0 },
    ],
    ['one that two bindings match', [arrive, { ...arrive, copy: null }], { ready: 1, unacked: 0 }],
    ['a requeue', [hop('requeue', 0, 'consumer:c', 'queue:q')], { ready: 1, unacked: -1 }],
    ['one that has landed', [deliver], undefined],
  ])('%s', (_, hops, counts) => {
    expect(awaitedCounts(hops, (name) => name === 'auto').get('q')).toEqual(counts);
  });
});
