import * as fc from 'fast-check';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { InputError } from '../../src/formats/InputError';
import { decodeLink } from '../../src/formats/link/decodeLink';
import { encodeLink } from '../../src/formats/link/encodeLink';
import { isLink } from '../../src/formats/link/linkText';
import { addConnectedNode } from '../../src/scenario/edits/addConnectedNode';
import { addNode } from '../../src/scenario/edits/addNode';
import { rename } from '../../src/scenario/edits/rename';
import type { NodeId, NodeKind } from '../../src/scenario/graphIds';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { read } from '../scenario/documents';

const base = 'https://example.com/warren/';
const TEXT = `// 주문 🐇\r\n{ "queues": [${Array.from({ length: 40 }, (_, i) => `{ "name": "q${i ** 3}" }`).join()}] }`;
const payloadOf = (content: string | Buffer) => deflateRawSync(content).toString('base64url');
const LINK = `${base}#v1=${payloadOf(TEXT)}&t=1500`;

test('a link is base64url of raw deflate, so any program can read and make one', async () => {
  const link = await encodeLink(TEXT, { base: `${base}#old`, atMs: 0, embed: true });
  const [, payload = ''] = /^https:\/\/example\.com\/warren\/#v1=([\w-]+)&t=0&embed$/.exec(link) ?? [];
  expect(inflateRawSync(Buffer.from(payload, 'base64url')).toString()).toBe(TEXT);
  expect(await decodeLink(link)).toEqual({ text: TEXT, atMs: 0, embed: true });
  expect(await decodeLink('#lesson=topic-keys')).toEqual({ lesson: 'topic-keys', embed: false });
});

test('a drawn scenario of 15 named and placed nodes fits in 1,200 characters', async () => {
  const lines = ['checkout>orders', 'orders>payments', 'orders>shipping', 'orders>audit-log', 'orders>notifications'];
  lines.push(
    'payments>billing',
    'shipping>warehouse',
    'audit-log>archiver',
    'notifications>mailer',
    'payments>dead-letters',
  );
  lines.push(
    'dead-letters>retry-30s',
    'dead-letters>parking-lot',
    'parking-lot>support-desk',
    'notifications>sms-gateway',
  );
  const kinds: NodeKind[] = [
    'exchange',
    'queue',
    'queue',
    'queue',
    'queue',
    'consumer',
    'consumer',
    'consumer',
    'consumer',
  ];
  kinds.push('exchange', 'queue', 'queue', 'consumer', 'consumer');
  let text = '{ "version": 1, "title": "Order events" }';
  text = applyPatches(text, addNode(read(text), 'producer', { name: 'checkout', position: [12, 240] }).patches);
  const ids = new Map<string, NodeId>([['checkout', 'producer:checkout']]);
  lines.forEach((line, i) => {
    const [from = '', name = ''] = line.split('>');
    const added = addConnectedNode(read(text), ids.get(from)!, kinds[i]!, [(i * 337) % 1400, (i * 173) % 800]);
    if ('refused' in added) throw new Error(added.refused);
    text = applyPatches(text, added.patches);
    const renamed = rename(read(text), added.id, name);
    if ('refused' in renamed) throw new Error(renamed.refused);
    text = applyPatches(text, renamed.patches);
    ids.set(name, renamed.id);
  });
  expect(read(text).layout.size).toBe(15);
  expect((await encodeLink(text, { base, atMs: 12_345 })).length).toBeLessThanOrEqual(1200);
});

test.each<[string, (link: string) => string]>([
  ['a full stop', (link) => `${link}.`],
  ['a sentence around it', (link) => `See (${link}), it is good!`],
  ['angle brackets and spaces', (link) => `  <${link}>\n`],
  ['a Markdown link', (link) => `[a run](${link})`],
  ['percent-encoding', (link) => encodeURIComponent(link)],
  ['percent-encoding twice', (link) => encodeURIComponent(encodeURIComponent(link))],
  ['an encoded bracket after it', (link) => `${link}%29`],
  ['HTML escaping', (link) => link.replace('&', '&amp;')],
  ['Markdown escaping', (link) => link.replace(/[_&-]/g, '\\$&')],
  ['wrapping in a quoted mail', (link) => link.replace(/.{60}/g, '$&\r\n> ')],
  ['invisible breaks', (link) => link.replace(/.{20}/g, '$&\u200B')],
  ['padding and a tracking parameter', (link) => `${link.replace('&t', '==&t')}&utm_source=chat`],
  ['a line of text after it', (link) => `${link}\nThanks`],
])('a link still opens with %s', async (_, mangle) => {
  expect(isLink(mangle(LINK))).toBe(true);
  expect(await decodeLink(mangle(LINK))).toEqual({ text: TEXT, atMs: 1500, embed: false });
});

test('a link without a moment also opens with text on the next line', async () => {
  expect((await decodeLink(`${base}#v1=${payloadOf(TEXT)}\nThanks`)).text).toBe(TEXT);
});

test('a link cut anywhere is refused, never opened in part', async () => {
  const payload = payloadOf(TEXT);
  for (let length = 0; length < payload.length; length++) {
    await expect(decodeLink(`#v1=${payload.slice(0, length)}`)).rejects.toThrow(/cut short/);
  }
});

test.each([
  [`#v2=${payloadOf(TEXT)}`, /format version 2.*newer Warren/],
  [`#v1=${payloadOf(Buffer.from([0xff, 0xfe]))}`, /damaged/],
  [`#v1=${payloadOf(TEXT)}&t=-5`, /whole milliseconds/],
  ['https://example.com/#top', /not a Warren link/],
])('other broken links name their fault', async (link, message) => {
  await expect(decodeLink(link)).rejects.toThrow(message);
});

test('a link that inflates past the limit is refused', async () => {
  await expect(decodeLink(`#v1=${payloadOf(Buffer.alloc(100_000_000, ' '))}`)).rejects.toThrow(/32 million characters/);
});

test('a document that mentions a link is not a link', () => {
  expect(isLink(`{ "description": "${LINK}" }`)).toBe(false);
  expect(isLink(`\uFEFF// From ${LINK}\n{}`)).toBe(false);
});

test('whatever is done to a link, it opens or is refused with a message', async () => {
  const damage = fc.tuple(fc.nat(LINK.length), fc.nat(5), fc.string({ unit: 'binary', maxLength: 3 }));
  await fc.assert(
    fc.property(damage, async ([at, removed, added]) => {
      const outcome = await decodeLink(LINK.slice(0, at) + added + LINK.slice(at + removed)).catch((error) => error);
      return outcome instanceof InputError || typeof outcome.text === 'string';
    }),
    { seed: 1, numRuns: 500 },
  );
});
