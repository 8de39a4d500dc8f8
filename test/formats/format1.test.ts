import { expect, test } from 'vitest';
import { warrenJson } from '../cli/warren';

test.each(['shop.jsonc', 'shop.link'])('%s, from format 1, still plays the same', async (file) => {
  const { code, queues, checks } = await warrenJson(['run', `test/formats/fixtures/format-1/${file}`]);
  const ready = Object.entries<{ ready: number }>(queues).map(([name, counts]) => [name, counts.ready]);
  expect(Object.fromEntries(ready)).toEqual({ payments: 0, retry: 0, parked: 2, audit: 0, strays: 1, 서울: 1 });
  expect([code, checks.length]).toEqual([0, 2]);
});
