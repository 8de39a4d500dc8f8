import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encloses, inflate, overlaps, rectAround } from '../../src/ui/canvas/diagram/rect';
import { pointAt } from '../../src/ui/canvas/lines/path';
import { draw, range, tangledDesign } from './designs';

const SPECK = { width: 0.1, height: 0.1 };

function faultsOf(design: object, { labelsMayStray = false } = {}) {
  const { diagram, lines } = draw(design);
  const all = lines();
  return all.flatMap(({ link, path, labelBox }, i) => {
    const samples = range(Math.ceil(path.length / 4), (step) => rectAround(pointAt(path, step * 4), SPECK));
    const crossed = [...diagram.nodes.values()].find((node) => samples.some((at) => overlaps(inflate(node, -1), at)));
    const touches = (end: 'from' | 'to', at: number) =>
      encloses(inflate(diagram.nodes.get(link.edge[end])!, 1), rectAround(path.points.at(at)!, SPECK));
    const under =
      labelBox &&
      (diagram.index.find(labelBox) ??
        all.slice(0, i).find((other) => other.labelBox && overlaps(other.labelBox, labelBox)));
    return [
      ...(crossed ? [`${link.id} crosses ${crossed.id}`] : []),
      ...(touches('from', 0) && touches('to', -1) ? [] : [`${link.id} is loose`]),
      ...(!labelBox || labelsMayStray || samples.some((at) => overlaps(labelBox, at))
        ? []
        : [`the label of ${link.id} has strayed`]),
      ...(under ? [`the label of ${link.id} overprints`] : []),
    ];
  });
}

describe('lines', () => {
  it('join their nodes, cross none, and overprint no label', async () => {
    await fc.assert(
      fc.property(tangledDesign, (design) => {
        expect(faultsOf(design)).toEqual([]);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  it('go round a node that has been dragged into their way', () => {
    const faults = faultsOf({
      exchanges: [{ name: 'x' }],
      queues: [{ name: 'far', arguments: { 'x-dead-letter-exchange': 'x' } }, { name: 'between' }],
      bindings: [{ source: 'x', destination: 'far', routing_key: 'key' }],
      layout: { 'exchange:x': [0, 24], 'queue:between': [220, 0], 'queue:far': [620, 0] },
    });
    expect(faults).toEqual([]);
  });

  it('keep labels apart even between nodes that nearly touch', () => {
    const faults = faultsOf(
      {
        exchanges: [{ name: 'x' }],
        queues: [{ name: 'q' }],
        bindings: range(4, (i) => ({ source: 'x', destination: 'q', routing_key: `a.long.binding.key.${i}` })),
        layout: { 'exchange:x': [0, 24], 'queue:q': [180, 0] },
      },
      { labelsMayStray: true },
    );
    expect(faults).toEqual([]);
  });

  it('gather a column’s dead letters into one trunk that crosses no binding', () => {
    const queues = range(6, (i) => ({ name: `q${i}`, arguments: { 'x-dead-letter-exchange': 'dlx' } }));
    const design = {
      queues,
      bindings: [
        ...queues.map(({ name }) => ({ source: 'x', destination: name })),
        { source: 'dlx', destination: 'dead' },
      ],
    };
    const { lines, node } = draw(design);
    const detours = lines().filter(({ link }) => link.edge.kind === 'dead-letter');
    const trunks = new Set(detours.map(({ path }) => Math.max(...path.points.map(({ x }) => x))));
    expect(trunks.size).toBe(1);
    expect([...trunks][0]).toBeGreaterThan(node('queue:q0').x + node('queue:q0').width);
    expect(faultsOf(design)).toEqual([]);
  });

  it('fold a great many parallel bindings into a line that counts them', () => {
    const { diagram, lines } = draw({
      exchanges: [{ name: 'x' }],
      queues: [{ name: 'q' }],
      bindings: range(100, (i) => ({ source: 'x', destination: 'q', routing_key: `k${i}` })),
    });
    expect(lines().map(({ link }) => link.label?.text)).toEqual([...range(7, (i) => `k${i}`), '93 more keys']);
    expect(diagram.graph.links.size).toBe(100);
  });

  it('lead replies only to the queue that a consumer’s own requests name', () => {
    const names = ['price', 'stock'];
    const design = {
      producers: names.map((name) => ({ name, queues: [name], reply_to: `${name}.replies` })),
      queues: names.flatMap((name) => [{ name }, { name: `${name}.replies` }]),
      consumers: names.map((name) => ({ name, queues: [name], rules: [{ do: 'reply' }] })),
    };
    const replies = draw(design)
      .lines()
      .filter(({ link }) => link.label?.text === 'replies');
    expect(replies.map(({ link }) => [link.edge.from, link.edge.to])).toEqual([
      ['consumer:price', 'queue:price.replies'],
      ['consumer:stock', 'queue:stock.replies'],
    ]);
    expect(faultsOf(design)).toEqual([]);
  });

  it('say how a message travels', () => {
    const { lines } = draw({
      producers: [{ name: 'p', queues: ['wait'] }],
      exchanges: [{ name: 'h', type: 'headers' }],
      queues: [{ name: 'wait', arguments: { 'x-message-ttl': 5000, 'x-dead-letter-exchange': 'h' } }],
      bindings: [{ source: 'h', destination: 'wait', arguments: { 'x-match': 'any', size: 1, kind: '1' } }],
    });
    expect(lines().map(({ link }) => link.label?.text)).toEqual([
      'default exchange',
      'any: size=1 kind="1"',
      'after 5s',
    ]);
  });
});
