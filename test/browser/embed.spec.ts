import { expect, expectAccessible, linkTo, openScenario, queue, test } from './support/app';
import { embedInBlog } from './support/embedInBlog';

const scenario = { title: 'In a blog', queues: [{ name: 'work' }] };

test('an embed plays and publishes, stores nothing, and leaves scrolling to its host', async ({ page, context }) => {
  const player = await embedInBlog(page, linkTo(scenario, '&t=0&embed'));
  await player.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(player.getByLabel('Queue work, 1 ready, 0 unacked')).toBeVisible();
  await expect(player.getByRole('button', { name: 'Share' })).toBeHidden();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  const [full] = await Promise.all([
    context.waitForEvent('page'),
    player.getByRole('link', { name: 'Open in Warren' }).click(),
  ]);
  await expect(queue(full, 'work', 1)).toBeVisible();
  await expect(full.getByRole('button', { name: 'Share' })).toBeVisible();
  await full.close();

  await page.mouse.move(120, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('a broken embed names the cause, and shows none of the reader’s own work', async ({ page }) => {
  const player = await embedInBlog(page, './#v1=AAAA&embed');
  await expect(player.getByRole('alert')).toContainText('cut short');
  await expect(player.getByLabel(/^Queue /)).toHaveCount(0);
});

test('the player is accessible', async ({ page }) => {
  await page.goto(linkTo(scenario, '&t=0&embed'));
  await expect(queue(page, 'work', 0)).toBeVisible();
  await expectAccessible(page);
});

test('one key presents, a clicker steps, and ? lists the shortcuts', async ({ page }) => {
  await openScenario(page, { ...scenario, script: [{ at: '1s', publish: { routing_key: 'work' } }] });
  await expect(queue(page, 'work', 0)).toBeVisible();
  const before = (await queue(page, 'work', 0).boundingBox())!;
  await page.keyboard.press('p');
  await expect(page.getByRole('navigation', { name: 'Panels' })).toBeHidden();
  await expect
    .poll(async () => (await queue(page, 'work', 0).boundingBox())!.width)
    .toBeGreaterThan(before.width * 1.25);
  await page.keyboard.press('PageDown');
  await expect(queue(page, 'work', 1)).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(queue(page, 'work', 0)).toBeVisible();
  await page.keyboard.press('p');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Play or pause');
  await expectAccessible(page);
});
