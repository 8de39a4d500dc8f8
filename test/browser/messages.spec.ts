import type { Page } from '@playwright/test';
import { expect, openScenario, publish, queue, test } from './support/app';
import { headOf, settled } from './support/canvas';

const CHAIN = {
  exchanges: [{ name: 'outer', type: 'fanout' }, { name: 'inner' }],
  queues: [{ name: 'jobs' }],
  bindings: [
    { source: 'outer', destination: 'inner', destination_type: 'exchange' },
    { source: 'inner', destination: 'jobs', routing_key: 'job' },
  ],
};

/** Records, in the page, what is painted on the overlay: the captions, and the middle of each dot. */
async function watchOverlay(page: Page) {
  const painted = await page.evaluateHandle(() => {
    const context = document.querySelector<HTMLCanvasElement>('.canvas-messages')!.getContext('2d')!;
    const seen = { captions: [] as string[], dots: [] as string[] };
    const [fillText, arc] = [context.fillText.bind(context), context.arc.bind(context)];
    context.fillText = (...args) => (seen.captions.push(args[0]), fillText(...args));
    context.arc = (...args) => (seen.dots.push(`${args[0]} ${args[1]}`), arc(...args));
    return seen;
  });
  return () => painted.jsonValue();
}

test('a publish holds the clock, and the counter changes only as its dot lands', async ({ page }) => {
  await openScenario(page, CHAIN, null);
  await expect(page.getByRole('timer')).not.toHaveText('00:00.000');
  const samples = await page.evaluateHandle(() => {
    const seen: { atMs: number; clock: string; queue: string }[] = [];
    const text = (selector: string) => document.querySelector(selector)!.textContent;
    setInterval(
      () => seen.push({ atMs: performance.now(), clock: text('[role=timer]'), queue: text('.card-counts') }),
      20,
    );
    return seen;
  });
  await publish(page, 'job');
  await expect(queue(page, 'jobs', 1)).toBeVisible();
  const before = (await samples.jsonValue()).filter((sample) => sample.queue.startsWith('0'));
  const held = before.filter(({ clock }) => clock === before.at(-1)!.clock);
  expect(held.at(-1)!.atMs - held[0]!.atMs).toBeGreaterThan(700);
  await expect(page.getByRole('timer')).not.toHaveText(held[0]!.clock);
});

test('a dropped message dies with its reason, and then nothing more is painted', async ({ page }) => {
  await openScenario(page, CHAIN);
  await settled(page);
  const painted = await watchOverlay(page);
  await publish(page, 'nobody');
  await expect.poll(async () => (await painted()).captions[0]).toMatch(/no binding/);
  await expect(page.locator('.toasts[aria-live]')).toContainText('Message 1 dropped at inner (no binding');
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      await new Promise((resolve) => setTimeout(resolve, 500));
      window.requestAnimationFrame = request;
      return count;
    });
  await expect.poll(framesAskedFor).toBe(0);
});

test('a waiting message is clicked for its story', async ({ page }) => {
  await openScenario(page, { ...CHAIN, script: [{ at: 0, publish: { exchange: 'outer', routing_key: 'job' } }] }, 1000);
  await expect(queue(page, 'jobs', 1)).toBeVisible();
  const { x, y } = await headOf(page, 'jobs');
  await page.mouse.click(x, y);
  await expect(page.getByRole('heading', { name: 'Message 1' })).toBeVisible();
});

test('with reduced motion a dot appears at each step and does not slide', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openScenario(page, CHAIN);
  await settled(page);
  const painted = await watchOverlay(page);
  await publish(page, 'job');
  await expect(queue(page, 'jobs', 1)).toBeVisible();
  // Three hops, and its place in the queue.
  await expect.poll(async () => new Set((await painted()).dots).size).toBe(4);
});
