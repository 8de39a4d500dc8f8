import type { FrameLocator, Page } from '@playwright/test';
import { expect, linkTo, openScenario, queue, test } from './support/app';
import { node, settled } from './support/canvas';
import { embedInBlog } from './support/embedInBlog';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const scenario = { queues: [{ name: 'work' }], script: [{ at: '1s', publish: { routing_key: 'work' } }] };
const button = (within: Page | FrameLocator, name: string) => within.getByRole('button', { name, exact: true });

test('a link is stepped and shared, and its embed is stepped and scrolls under a finger', async ({ page, context }) => {
  await openScenario(page, scenario);
  await button(page, 'Step forward').tap();
  await expect(queue(page, 'work', 1)).toBeVisible();
  await button(page, 'Share').tap();
  await expect(button(page, 'Open at 00:01.000')).toBeInViewport({ ratio: 1 });

  const player = await embedInBlog(page, linkTo(scenario, '&t=0&embed'));
  await button(player, 'Step forward').tap();
  await expect(player.getByLabel('Queue work, 1 ready, 0 unacked')).toBeVisible();
  const screen = await context.newCDPSession(page);
  for (let y = 280; y > 150; y -= 20) {
    const type = y === 280 ? 'touchStart' : 'touchMove';
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 40, y }] });
  }
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('a lesson is watched and stepped, and its challenge solved', async ({ page }) => {
  await page.goto('./#lesson=clusters');
  await page.getByRole('radio', { name: 'Two' }).tap();
  await button(page, 'Find out').tap();
  await button(page, 'Skip to the end').tap();
  await expect(page.getByText('You were right.')).toBeInViewport();
  await button(page, 'Restart').tap();
  await button(page, 'Step forward').tap();
  await expect(queue(page, 'orders', 1)).toBeInViewport();

  await page.getByRole('button', { name: 'Step 6:' }).tap();
  await settled(page);
  await node(page, 'queue:orders').tap({ position: { x: 50, y: 10 } });
  await button(page, 'quorum').tap();
  await button(page, 'Close the inspector').tap();
  await button(page, 'Check my design').tap();
  await expect(page.getByText('Solved.')).toBeInViewport();
});
