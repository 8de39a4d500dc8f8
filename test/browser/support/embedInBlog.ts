import type { Page } from '@playwright/test';

/** Opens a long page with the link in a frame, and gives the frame. */
export async function embedInBlog(page: Page, link: string) {
  await page.route('**/blog', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<meta name="viewport" content="width=device-width">
        <iframe src="${link}" width="760" height="480" style="max-width: 100%"></iframe><div style="height: 3000px"></div>`,
    }),
  );
  await page.goto('./blog');
  return page.frameLocator('iframe');
}
