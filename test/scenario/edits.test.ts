import { describe, expect, test } from 'vitest';
import { designEdges } from '../../src/scenario/designEdges';
import { designNodes } from '../../src/scenario/designNodes';
import { addAction, removeActions } from '../../src/scenario/edits/actions';
import { addConnectedNode } from '../../src/scenario/edits/addConnectedNode';
import { addNode } from '../../src/scenario/edits/addNode';
import { changeBinding } from '../../src/scenario/edits/bind';
import { copyNodes, pasteNodes } from '../../src/scenario/edits/clipboard';
import { connect, kindsFitting } from '../../src/scenario/edits/connect';
import { disconnect } from '../../src/scenario/edits/disconnect';
import type { BindingEdge, NodeId } from '../../src/scenario/graphIds';
import { NODE_KINDS } from '../../src/scenario/sections';
import { edited, read } from './documents';

const pair = (name: string) => [{ name }, { name: `${name}2` }];
const LOOSE = { producers: pair('p'), exchanges: pair('e'), queues: pair('q'), consumers: pair('c'), notes: pair('n') };

test('new nodes get the next free name, and their position', () => {
  const document = edited({ queues: [{ name: 'queue-1' }] }, (s) => addNode(s, 'queue', { position: [1.4, 2] }));
  expect(document).toEqual({ queues: [{ name: 'queue-1' }, { name: 'queue-2' }], layout: { 'queue:queue-2': [1, 2] } });
});

describe.each(NODE_KINDS)('a line from a %s', (fromKind) => {
  const from: NodeId = `${fromKind}:${fromKind[0]}`;
  test.each(NODE_KINDS)('to a %s is drawn and can be removed, or is refused with a reason', (toKind) => {
    const result = connect(read(LOOSE), from, `${toKind}:${toKind[0]}2`);
    if (!kindsFitting(fromKind).some(({ kind }) => kind === toKind)) {
      return expect(result).toEqual({ refused: expect.stringMatching(/^[A-Z].{20,}\.$/) });
    }
    const connected = edited(LOOSE, () => result);
    const edges = designEdges(read(connected));
    expect(result).toMatchObject({ edge: edges[0] });
    expect(edges).toHaveLength(1);
    expect(designEdges(read(edited(connected, (s) => disconnect(s, edges))))).toEqual([]);
    const grown = read(edited(LOOSE, (s) => addConnectedNode(s, from, toKind)));
    expect(designEdges(grown)).toMatchObject([{ from, to: `${toKind}:${toKind}-1` }]);
    expect(designNodes(grown)).toContain(`${toKind}:${toKind}-1`);
  });
});

describe('a first message routes', () => {
  const keysAfter = (type: string, ...lines: [NodeId, NodeId][]) => {
    const start = { ...LOOSE, exchanges: [{ name: 'e', type }] };
    const { producers, bindings } = read(
      lines.reduce((doc, [from, to]) => edited(doc, (s) => connect(s, from, to)), start),
    );
    return [producers[0]!.routing_key, ...bindings.map(({ routing_key }) => routing_key)];
  };
  const publish: [NodeId, NodeId] = ['producer:p', 'exchange:e'];
  const bind: [NodeId, NodeId] = ['exchange:e', 'queue:q'];

  test('whichever line is drawn first', () => {
    expect(keysAfter('direct', publish, bind)).toEqual(['hello', 'hello']);
    expect(keysAfter('direct', bind, publish)).toEqual(['q', 'q']);
    expect(keysAfter('topic', bind, publish)).toEqual(['hello', '#']);
  });

  test('and a parallel binding gets a key of its own, where keys matter', () => {
    expect(keysAfter('topic', bind, bind, bind)).toEqual(['', '#', 'q', 'q-2']);
    expect(() => keysAfter('fanout', bind, bind)).toThrow(/already bound/);
  });
});

test('a dead-letter target replaces the one before', () => {
  const toQueue = edited(LOOSE, (s) => connect(s, 'queue:q', 'queue:q2'));
  expect(toQueue.queues[0].arguments).toEqual({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'q2' });
  const toExchange = edited(toQueue, (s) => connect(s, 'queue:q', 'exchange:e'));
  expect(toExchange.queues[0].arguments).toEqual({ 'x-dead-letter-exchange': 'e' });
});

test('a binding key can change, but not to a twin’s or past 255 bytes', () => {
  const document = { bindings: ['a', 'b'].map((routing_key) => ({ source: 'e', destination: 'q', routing_key })) };
  const change = (routingKey: string) =>
    edited(document, (s) => changeBinding(s, designEdges(s)[1] as BindingEdge, { routingKey }));
  expect(change('c').bindings).toMatchObject([{ routing_key: 'a' }, { routing_key: 'c' }]);
  expect(() => change('a')).toThrow(/already/);
  expect(() => change('한'.repeat(86))).toThrow(/255 bytes, and this one has 258/);
});

test('built-in exchanges are nodes only where they are used', () => {
  expect(designNodes(read({ bindings: [{ source: 'amq.topic', destination: 'gone' }] }))).toEqual([
    'exchange:amq.topic',
  ]);
});

test('an action joins the script after everything up to its moment', () => {
  const document = {
    script: [
      { at: '1s', purge: 'a' },
      { at: '2s', purge: 'b' },
    ],
  };
  expect(edited(document, (s) => addAction(s, 1000, { heal: true })).script[1]).toEqual({ at: '1s', heal: true });
  expect(edited(document, () => removeActions([0, 1])).script).toEqual([]);
});

describe('copy and paste', () => {
  const document = {
    exchanges: [{ name: 'e' }, { name: 'dlx' }],
    queues: [{ name: 'q', arguments: { 'x-dead-letter-exchange': 'dlx' } }],
    bindings: [{ source: 'e', destination: 'q' }],
    consumers: [{ name: 'c', queues: ['q'] }],
    layout: { 'queue:q': [10, 10] },
  };
  const clip = copyNodes(JSON.stringify(document), ['queue:q', 'consumer:c']);

  test('copies keep their lines to each other, and to what stayed behind', () => {
    const pasted = edited(document, (s) => pasteNodes(s, clip));
    expect(pasted.queues[1]).toEqual({ ...document.queues[0], name: 'q-2' });
    expect(pasted.bindings[1]).toEqual({ source: 'e', destination: 'q-2' });
    expect(pasted.consumers[1]).toEqual({ name: 'c-2', queues: ['q-2'] });
    expect(pasted.layout['queue:q-2']).toEqual([50, 50]);
  });

  test('in another scenario, lines to nodes that it lacks are left out', () => {
    expect(designEdges(read(edited({}, (s) => pasteNodes(s, clip))))).toEqual([
      { kind: 'consume', from: 'queue:q', to: 'consumer:c' },
    ]);
  });

  test('other text is refused', () => {
    expect(pasteNodes(read({}), 'hello')).toHaveProperty('refused');
  });
});
