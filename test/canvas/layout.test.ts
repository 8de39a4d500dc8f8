import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../../src/scenario/readScenario';
import { differOnlyInUndrawnActions } from '../../src/ui/canvas/diagram/buildGraph';
import { upstreamAndDownstream } from '../../src/ui/canvas/diagram/graph';
import type { Diagram } from '../../src/ui/canvas/diagram/diagram';
import { centreOf } from '../../src/ui/canvas/diagram/rect';
import { cellsOf, shorten } from '../../src/ui/canvas/diagram/text';
import { draw, range, services, tangledDesign } from './designs';

function overlapping({ nodes, index }: Diagram) {
  return [...nodes.values()].filter((node) => index.find(node, (other) => other !== node)).map(({ id }) => id);
}

function pinned(diagram: Diagram) {
  return Object.fromEntries(Array.from(diagram.nodes, ([id, { x, y }]) => [id, [x, y]]));
}

describe('automatic layout', () => {
  it('runs left to right through a chain of exchanges, in one straight row', () => {
    const { node } = draw({
      consumers: [{ name: 'c', queues: ['q'] }],
      queues: [{ name: 'q' }],
      exchanges: [{ name: 'inner' }, { name: 'outer' }],
      bindings: [
        { source: 'inner', destination: 'q' },
        { source: 'outer', destination: 'inner', destination_type: 'exchange' },
      ],
      producers: [{ name: 'p', exchanges: ['outer'] }],
    });
    const row = ['producer:p', 'exchange:outer', 'exchange:inner', 'queue:q', 'consumer:c'].map(node);
    for (const [i, next] of row.slice(1).entries()) expect(next.x).toBeGreaterThan(row[i]!.x + row[i]!.width);
    expect(new Set(row.map((each) => centreOf(each).y)).size).toBe(1);
  });

  it('puts a retry loop under the main flow without widening it', () => {
    const { node } = draw({
      exchanges: [{ name: 'retry' }, { name: 'work' }],
      queues: [
        { name: 'wait', arguments: { 'x-message-ttl': 5000, 'x-dead-letter-exchange': 'work' } },
        { name: 'jobs', arguments: { 'x-dead-letter-exchange': 'retry' } },
      ],
      bindings: [
        { source: 'retry', destination: 'wait' },
        { source: 'work', destination: 'jobs' },
      ],
      producers: [{ name: 'p', exchanges: ['work'] }],
    });
    expect(node('queue:wait').x).toBe(node('queue:jobs').x);
    expect(node('queue:wait').y).toBeGreaterThan(node('queue:jobs').y);
    expect(node('exchange:retry').y).toBeGreaterThan(node('exchange:work').y);
  });

  it('sets a queue that only delays another’s dead letters under that queue’s consumer', () => {
    const { node } = draw({
      queues: [
        { name: 'jobs', arguments: { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'wait' } },
        { name: 'wait' },
      ],
      bindings: [{ source: 'amq.topic', destination: 'jobs' }],
      consumers: [{ name: 'c', queues: ['jobs'] }],
    });
    expect(node('queue:wait').x).toBe(node('consumer:c').x);
    expect(centreOf(node('consumer:c')).y).toBe(centreOf(node('queue:jobs')).y);
  });

  it('never overlaps nodes, whichever of them the document has placed', async () => {
    await fc.assert(
      fc.property(tangledDesign, fc.nat(20), (design, count) => {
        const layout = Object.fromEntries(Object.entries(pinned(draw(design).diagram)).slice(0, count));
        const { diagram } = draw({ ...design, layout });
        expect(overlapping(diagram)).toEqual([]);
        expect(pinned(diagram)).toMatchObject(layout);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('moves nothing when an unconnected node is added', () => {
    const design = services(3);
    const after = draw({ ...design, queues: [{ name: 'new' }, ...design.queues] });
    expect(pinned(after.diagram)).toMatchObject(pinned(draw(design).diagram));
  });

  it('puts a node without a position beside the placed node that feeds it', () => {
    const { node } = draw({
      queues: [{ name: 'q' }],
      consumers: [{ name: 'c', queues: ['q'] }],
      layout: { 'queue:q': [5000, -3000] },
    });
    expect(centreOf(node('consumer:c')).y).toBe(centreOf(node('queue:q')).y);
    expect(node('consumer:c').x - 5000).toBeLessThan(400);
  });

  const queues = range(10_000, (i) => ({ name: `queue-${i}` }));
  it.each([
    ['unconnected queues', { queues }],
    ['services', services(1000)],
    [
      'queues on one exchange',
      { queues, exchanges: [{ name: 'x' }], bindings: queues.map(({ name }) => ({ source: 'x', destination: name })) },
    ],
    [
      'unconnected queues, most of them placed',
      {
        queues,
        layout: Object.fromEntries(
          range(5000, (i) => [`queue:queue-${i}`, [(i % 50) * 300, Math.floor(i / 50) * 120]]),
        ),
      },
    ],
  ])('makes no tower of 10,000 %s', (_, design) => {
    const { diagram } = draw(design);
    const aspect = diagram.bounds.width / diagram.bounds.height;
    expect(aspect).toBeGreaterThan(0.5);
    expect(aspect).toBeLessThan(3);
    expect(overlapping(diagram)).toEqual([]);
  });

  it('lays out a chain of exchanges longer than the call stack', () => {
    const bindings = range(20_000, (i) => ({
      source: `x${i}`,
      destination: `x${i + 1}`,
      destination_type: 'exchange',
    }));
    const { node } = draw({ bindings });
    expect(node('exchange:x0').x).toBeLessThan(node('exchange:x20000').x);
  });
});

describe('what is drawn', () => {
  it('includes built-in exchanges in use, undeclared targets and what the script declares', () => {
    const { diagram } = draw({
      queues: [{ name: 'q', arguments: { 'x-dead-letter-exchange': 'missing' } }],
      bindings: [{ source: 'amq.topic', destination: 'q' }],
      script: [
        { at: '1s', declare_queue: { name: 'later' } },
        { at: '2s', bind: { source: 'amq.topic', destination: 'later' } },
      ],
    });
    expect(Object.fromEntries(Array.from(diagram.nodes, ([id, { origin }]) => [id, origin]))).toEqual({
      'queue:q': 'design',
      'queue:later': 'script',
      'exchange:amq.topic': 'built-in',
      'exchange:missing': 'undeclared',
    });
    expect(diagram.graph.links.size).toBe(3);
  });

  it('marks a plugin’s exchange type as not simulated', () => {
    expect(draw({ exchanges: [{ name: 'x', type: 'x-random' }] }).node('exchange:x').caption).toBe(
      'not simulated · x-random',
    );
  });

  it('focuses on a node’s senders and receivers, and not on its siblings', () => {
    const { graph } = draw(services(2)).diagram;
    expect([...upstreamAndDownstream(graph, 'queue:service-1.queue-0')].sort()).toEqual([
      'consumer:consumer-4',
      'exchange:service-1',
      'producer:producer-1',
      'queue:service-1.queue-0',
    ]);
  });

  it('shortens a long name in the middle, and never inside a character', () => {
    expect(shorten('orders.europe.payments.retry', 15)).toBe('orders.…s.retry');
    const short = shorten('🐇주문'.repeat(30), 20);
    expect(short.isWellFormed()).toBe(true);
    expect(cellsOf(short)).toBeLessThanOrEqual(20);
  });
});

it.each([
  [{ publish: { exchange: 'x', routing_key: 'k' } }, true],
  [{ crash_node: 'n1' }, true],
  [{ publish: { exchange: 'amq.topic' } }, false],
  [{ publish: { exchange: 'x', reply_to: 'q' } }, false],
  [{ bind: { source: 'x', destination: 'q' } }, false],
  [{ declare_queue: { name: 'r' } }, false],
  [{ declare_exchange: { name: 'y', type: 'fanout' } }, false],
])('adding or removing %j leaves the graph alone: %s', (action, isUndrawn) => {
  const design = { exchanges: [{ name: 'x', type: 'topic' }], queues: [{ name: 'q' }] };
  const before = readScenario(JSON.stringify(design)).scenario!;
  const after = readScenario(JSON.stringify({ ...design, script: [{ at: '1s', ...action }] }), before).scenario!;
  expect(differOnlyInUndrawnActions(before, after)).toBe(isUndrawn);
  expect(differOnlyInUndrawnActions(after, before)).toBe(isUndrawn);
});

it('gives a note a line for a long word that starts after a short one', () => {
  const heightOf = (text: string) => draw({ notes: [{ name: 'n', text }] }).node('note:n').height;
  expect(heightOf(`see ${'x'.repeat(40)}`)).toBe(heightOf('a\nb\nc'));
});
