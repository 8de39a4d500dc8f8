import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { linkTo } from '../browser/support/app';
import { withPage } from './harness/browser';
import { median } from './harness/measure';
import { type Row, atMost } from './harness/suite';

/** An export with a topic exchange for every ten queues. One binding dangles, so that the review has something to show. */
function definitions(queueCount: number): string {
  const item = { vhost: '/', durable: true, auto_delete: false, arguments: {} };
  const queues = Array.from({ length: queueCount }, (_, i) => ({ ...item, name: `service-${i}.events` }));
  const exchanges = Array.from({ length: queueCount / 10 }, (_, i) => ({
    ...item,
    name: `domain-${i}`,
    type: 'topic',
  }));
  const bindings = [...queues, { name: 'missing' }].map(({ name }, i) => ({
    vhost: '/',
    source: `domain-${i % exchanges.length}`,
    destination: name,
    destination_type: 'queue',
    routing_key: `entity-${i}.*`,
    arguments: {},
  }));
  const policies = [{ vhost: '/', name: 'cap', pattern: '^service-', definition: { 'max-length': 1000 } }];
  return JSON.stringify({ users: [{ name: 'admin', password_hash: 'x' }], policies, queues, exchanges, bindings });
}

/** Runs in the page: from the drop until the design is on the canvas and its findings are counted. */
async function dropAndTime(text: string): Promise<{ totalMs: number; longestPauseMs: number }> {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'definitions.json'));
  const done = () =>
    document.querySelector('.node-card.queue, [aria-label^="Overview of"]') &&
    document.querySelector('.import-buttons')?.textContent?.includes('finding');
  const startMs = performance.now();
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  let [lastMs, longestPauseMs] = [startMs, 0];
  while (!done() && lastMs - startMs < 60_000) {
    await new Promise(requestAnimationFrame);
    longestPauseMs = Math.max(longestPauseMs, performance.now() - lastMs);
    lastMs = performance.now();
  }
  return { totalMs: lastMs - startMs, longestPauseMs };
}

async function importing(page: Page, queueCount: number) {
  const rounds = [];
  for (let round = 0; round < 3; round++) {
    await page.goto('about:blank');
    await page.goto(linkTo({}, '&t=0'), { waitUntil: 'networkidle' });
    rounds.push(await page.evaluate(dropAndTime, definitions(queueCount)));
    await page.evaluate(() => localStorage.clear());
  }
  return {
    totalMs: median(rounds.map((each) => each.totalMs)),
    pauseMs: median(rounds.map((each) => each.longestPauseMs)),
  };
}

function routeMs(): number {
  const args = ['route', 'test/formats/fixtures/format-1/shop.jsonc', '--exchange', 'orders', '--key', 'order.shipped'];
  const once = (): number => {
    const startMs = performance.now();
    execFileSync(process.execPath, ['dist/cli/warren.js', ...args]);
    return performance.now() - startMs;
  };
  return median(Array.from({ length: 9 }, once));
}

export default async function suite(): Promise<Row[]> {
  const [small, large] = await withPage(
    async (page) => [await importing(page, 100), await importing(page, 10_000)] as const,
  );
  return [
    atMost('Import, lay out and check 100 queues, ms', small.totalMs, 1000),
    atMost('Import, lay out and check 10,000 queues, ms', large.totalMs, 5000),
    atMost('Import of 10,000 queues: longest pause of the page, ms', large.pauseMs, 1000),
    atMost('warren route on a small file, start-up included, ms', routeMs(), 200),
  ];
}
