import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readInput } from '../../src/formats/readInput';
import { addsSecrets, withoutAddedSecrets } from '../../src/formats/secrets';

function passwordHash(algorithm: string, password: string) {
  const salt = createHash('md5').update(password).digest().subarray(0, 4);
  return Buffer.concat([salt, createHash(algorithm).update(salt).update(password).digest()]).toString('base64');
}

const noted = (text: string) => `{ "notes": [{ "name": "n", "text": "${text}" }] } // kept`;

test.each([
  'see amqp://bob:hunter2@host/vh',
  'amqps://bob:hunter2@host',
  'amqp://bob:1hunter2@host:5672',
  'amqp://bob:5672@host',
  'https://bob:hunter2@host:15672',
  String.raw`to amqp:\/\/bob:hunter2@host`,
  passwordHash('sha256', 'hunter2'),
  passwordHash('sha512', 'hunter2'),
])('%s is a secret, and can be taken out', (secret) => {
  expect(addsSecrets(noted(''), noted(secret))).toBe(true);
  expect(addsSecrets(noted(secret), `${noted(secret)}!`)).toBe(false);
  expect(withoutAddedSecrets(noted(''), noted(secret))).toMatch(/^(?!.*(bob|hunter2|\w{20})).*\/\/ kept$/);
});

test.each([
  String.raw`{\"users\":[{\"name\":\"x\",\"password\":\"hunter2\",\"tags\":\"\"}]}`,
  String.raw`{\"name\":\"x\",\"password_hash\":\"hunter2\"}`,
  String.raw`users:\n  - name: x\n    password: hunter2`,
])('the password in the quoted export %s is held back, and left out on opening', async (quoted) => {
  expect(addsSecrets(noted(''), noted(quoted))).toBe(true);
  expect((await readInput(noted(quoted))).text).toMatch(/^(?!.*hunter2).*\/\/ kept$/);
});

test.each([
  noted("Things to configure: 'x-max-length' and TTL"),
  '{ "producers": [{ "name": "p", "headers": { "configure": "yes", "users": [{ "id": 1 }] } }] } // kept',
  String.raw`{ "producers": [{ "name": "p", "body": "{\"name\":\"x\",\"password\":\"y\"}" }] } // kept`,
])('%s is no export, and opens as it is', async (text) => {
  expect((await readInput(text)).text).toBe(text);
});

test('a thousand hashes are all noticed', () => {
  const hashes = Array.from({ length: 1000 }, (_, n) => passwordHash('sha256', `password ${n}`));
  expect(hashes.filter((hash) => !addsSecrets('', `// ${hash}`))).toEqual([]);
});

test.each([
  ['// amqp://bob:hunter2@host', '// amqp://bob:'],
  ['// amqp://bob:1234@host', '// amqp://bob:'],
  ['{ "name": "bob", "password": "hunter2" }', '{ "name": "bob", "password"'],
])('typing %s is stopped before the password begins', (typed, saved) => {
  let document = '';
  for (let end = 1; end <= typed.length; end++) {
    if (!addsSecrets(document, typed.slice(0, end))) document = typed.slice(0, end);
  }
  expect(document).toBe(saved);
});

test('a document that has one sign of an export is still guarded against another', () => {
  const before = '{ "script": [{ "publish": { "headers": { "uri": "amqp://host" } } }] }';
  expect(addsSecrets(before, `${before} // "password_hash": "`)).toBe(true);
});

test.each([
  'amqp://localhost:5672, or amqps://host:5999/vh',
  'https://example.com:8443/a@b or bob@example.com',
  'amqp://localhost:5673, amqp://10.0.0.7:30111 or amqps://rabbit:35671',
  'https://example.com:8443?mail=bob@example.org',
  'OrderServicePaymentAuthorizedIntegrationEventsV2',
  'a1b2c3d4'.repeat(6),
  Buffer.from('3f2b8c1e-9d4a-4e6b-8a7c-5d1e0f9b2a3c').toString('base64'),
])('%s is no secret', (text) => {
  expect(addsSecrets(noted(''), noted(text))).toBe(false);
});

test('a scenario that is opened loses the password in an address, and says so', async () => {
  expect(await readInput(noted('see amqp://bob:hunter2@host'))).toMatchObject({
    text: noted('see amqp://host'),
    imported: { omissions: [{ kind: 'private', message: '1 password in addresses or other text.' }] },
  });
  const script = [{ publish: { headers: { from: 'amqp://bob:hunter2@host' } } }];
  expect((await readInput(JSON.stringify({ queues: [], script }))).text).toContain('"from": "amqp://host"');
});
