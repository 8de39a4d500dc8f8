import { expect, expectAccessible, linkTo, openScenario, publish, queue, shareLink, test } from './support/app';

const ticking = {
  title: '"><script>alert(1)</script>',
  queues: [{ name: 'work' }],
  producers: [{ name: 'p', queues: ['work'], every: '1s', start: '1s' }],
};

test('a paused run is shared at its moment, with what was published by hand', async ({ page, browser }) => {
  await openScenario(page, ticking, 5500);
  await publish(page, 'work');
  await expect(queue(page, 'work', 6)).toBeVisible();
  const link = await shareLink(page);
  expect(link).toMatch(/&t=5500$/);

  const stranger = await browser.newPage();
  await stranger.goto(link);
  await expect(queue(stranger, 'work', 6)).toBeVisible();
  await expect(stranger.getByRole('timer')).toHaveText('00:05.500');
  await expect(stranger.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await stranger.close();
});

test('the dialog offers a link that plays from the start, and warns of a local address', async ({ page }) => {
  await openScenario(page, ticking, 5500);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByText('Only this machine can reach')).toBeVisible();
  await page.getByRole('button', { name: 'Play from the start' }).click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v1=[\w-]+$/);
  const snippet = await page.getByRole('textbox', { name: 'Embed' }).inputValue();
  const parsed = await page.evaluate((html) => {
    const { body } = new DOMParser().parseFromString(html, 'text/html');
    return [...body.querySelectorAll<HTMLElement>('*')].map(({ tagName, title }) => [tagName, title]);
  }, snippet);
  expect(parsed).toEqual([['IFRAME', ticking.title]]);
  await expectAccessible(page);
});

test('a link from another host can be pasted into the page', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByLabel(/^Queue audit/)).toBeVisible();
  await page.evaluate(
    (link) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', link);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    `https://warren.example/${linkTo(ticking, '&t=3000').slice(2)}.`,
  );
  await expect(queue(page, 'work', 3)).toBeVisible();
});
