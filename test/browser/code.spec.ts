import type { Page } from '@playwright/test';
import { documentText, expect, expectAccessible, openScenario, queue, test } from './support/app';
import { enter, inspect } from './support/inspector';

const TEXT = `{
  "exchanges": [{ "name": "orders", "type": "topic" }],
  "queues": [{ "name": "work" }],
  // a comment
  "bindings": [{ "source": "orders", "destination": "work", "routing_key": "#" }]
}`;

const EXPORT = `{
  "rabbit_version": "4.2.5",
  "users": [{ "name": "admin", "password_hash": "s3cretHash" }],
  "queues": [{ "name": "imported", "vhost": "/", "durable": true }]
}`;

async function openCode(page: Page, text = TEXT) {
  await openScenario(page, text);
  await page.getByRole('button', { name: 'Split' }).click();
  const code = page.getByRole('region', { name: 'Code' });
  await expect(code.locator('.view-line').first()).toBeVisible();
  return code;
}

/** Puts the cursor just after some text. */
async function goAfter(page: Page, text: string) {
  const lines = TEXT.slice(0, TEXT.indexOf(text) + text.length).split('\n');
  await page.getByRole('textbox', { name: 'Scenario code' }).focus();
  await page.keyboard.press('Control+g');
  await page.keyboard.type(`${lines.length}:${lines.at(-1)!.length + 1}\n`);
}

test('code and canvas follow each other on one undo stack, and the cursor stays put', async ({ page }) => {
  const code = await openCode(page);
  await goAfter(page, '// a');
  await page.keyboard.type(' kept');
  await enter(await inspect(page, 'queue:work'), 'Name', 'jobs');
  await page.getByRole('textbox', { name: 'Scenario code' }).focus();
  await page.keyboard.type('!');
  expect(await documentText(page)).toBe(TEXT.replaceAll('work', 'jobs').replace('// a', '// a kept!'));

  await page.getByRole('textbox', { name: 'Scenario code' }).focus();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(queue(page, 'work', 0)).toBeVisible();
  await expect(code).toContainText('// a kept comment');
  await page.keyboard.press('Control+Shift+z');
  await expect(queue(page, 'jobs', 0)).toBeVisible();
});

test('an error is named and marked while the last good canvas stays', async ({ page }) => {
  const code = await openCode(page);
  await goAfter(page, '"work"');
  await page.keyboard.type(' x');
  await expect(code.getByRole('button', { name: /^Line 3, column 31/ })).toBeVisible();
  await expect(code.locator('.squiggly-error')).toHaveCount(1);
  await expect(queue(page, 'work', 0)).toBeVisible();
  await expectAccessible(page);
});

test('completion and hover come from the schema', async ({ page }) => {
  const code = await openCode(page);
  await goAfter(page, '"work"');
  await page.keyboard.type(', "auto');
  await expect(page.locator('.suggest-widget')).toContainText('auto_delete');
  await page.keyboard.press('Escape');
  await code.getByText('"type"').hover();
  await expect(page.locator('.monaco-hover:visible')).toContainText('topic by pattern');
});

test('findings are marked, and a selected node is brought into view', async ({ page }) => {
  const code = await openCode(
    page,
    TEXT.replace('"queues"', `${'\n'.repeat(200)}"queues"`).replace('"topic"', '"fanout"'),
  );
  await expect(code).not.toContainText('"queues"');
  await inspect(page, 'queue:work');
  await expect(code).toContainText('"queues"');
  await expect(code.locator('.code-selected').first()).toBeVisible();
  await expect(code.locator('.squiggly-warning, .squiggly-info').first()).toBeVisible();
});

test('an input method composes Hangul', async ({ page }) => {
  await openCode(page);
  await goAfter(page, '"work');
  const session = await page.context().newCDPSession(page);
  for (const text of ['ㅋ', '큐'])
    await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text: '큐' });
  await expect(queue(page, 'work큐', 0)).toBeVisible();
});

const WAYS_IN = {
  async pasted(page: Page, text: string) {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('Control+v');
  },
  inserted: (page: Page, text: string) => page.keyboard.insertText(text),
  async dropped(page: Page, text: string) {
    const dataTransfer = await page.evaluateHandle((dragged) => {
      const data = new DataTransfer();
      data.setData('text/plain', dragged);
      return data;
    }, text);
    const line = page.locator('.view-line').nth(1);
    const { x, y } = (await line.boundingBox())!;
    await line.dispatchEvent('drop', { dataTransfer, clientX: x + 30, clientY: y + 5 });
  },
};

for (const [way, bring] of Object.entries(WAYS_IN)) {
  test(`an export that is ${way} goes through the importer, even when it is cut short`, async ({ page }) => {
    const code = await openCode(page);
    await goAfter(page, '{');
    await page.keyboard.press('Control+a');
    await bring(page, EXPORT.slice(0, -20));
    await expect(page.getByRole('alert').filter({ hasText: /line 4/i })).toBeVisible();
    await expect(code).not.toContainText('s3cretHash');
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
    expect(await documentText(page)).toBe(TEXT);

    await goAfter(page, '{');
    await bring(page, EXPORT);
    await expect(queue(page, 'imported', 0)).toBeAttached();
    await expect(page.locator('body')).not.toContainText('s3cretHash');
    expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain('s3cretHash');
  });
}

test('an export that arrives in pieces is not saved, and can be imported or undone', async ({ page }) => {
  const code = await openCode(page);
  await goAfter(page, '{');
  for (const piece of ['"us', 'ers": ', '[', '{"name": "admin", "password_', 'hash": "s3cretHash"}],']) {
    await page.keyboard.insertText(piece);
  }
  await expect(code.getByRole('alert')).toContainText('Not saved');
  await expect(code).toContainText('s3cretHash');
  expect(await documentText(page)).not.toContain('admin');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('admin');

  await page.getByRole('textbox', { name: 'Scenario code' }).focus();
  await page.keyboard.press('Control+z');
  await expect(code).not.toContainText('s3cretHash');
  await expect(code.getByRole('button', { name: 'Import without secrets' })).toBeHidden();
});

test('a password typed into a comment is not saved, and the rest can be kept without it', async ({ page }) => {
  const code = await openCode(page);
  await goAfter(page, '// a');
  await page.keyboard.type(' amqp://bob:hunter2@host');
  await expect(code.getByRole('alert')).toContainText('Not saved');
  expect(await documentText(page)).toBe(TEXT.replace('// a', '// a amqp://bob:'));

  await code.getByRole('button', { name: 'Import without secrets' }).click();
  await expect.poll(() => documentText(page)).toBe(TEXT.replace('// a', '// a amqp://host'));
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('hunter2');
});

test('code that was held back is still offered after a gesture has replaced it', async ({ page }) => {
  await openCode(page);
  await goAfter(page, '// a');
  await page.keyboard.type(' amqp://bob:hunter2@host and more');
  await page.getByRole('button', { name: 'Add queue' }).click();
  await page.getByRole('button', { name: 'Import without secrets' }).click();
  await expect.poll(() => documentText(page)).toBe(TEXT.replace('// a', '// a amqp://host and more'));
});

test('a password in a link or typed into a note reaches neither the document nor storage', async ({ page }) => {
  await openScenario(page, { notes: [{ name: 'n', text: 'from amqp://bob:hunter2@a' }] });
  await expect(page.getByText('Left out of this link').first()).toBeVisible();
  await page.getByRole('button', { name: 'Add note' }).click();
  await page.getByRole('textbox', { name: 'Note text' }).fill('to amqp://bob:hunter2@b');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A password was left out').first()).toBeVisible();
  expect(await documentText(page)).toMatch(/from amqp:\/\/a.*to amqp:\/\/b/s);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('hunter2');
});

test('typing keeps a document’s CRLF line ends', async ({ page }) => {
  await openCode(page, TEXT.replaceAll('\n', '\r\n'));
  await goAfter(page, '// a');
  await page.keyboard.type('!');
  expect(await documentText(page)).toBe(TEXT.replace('// a', '// a!').replaceAll('\n', '\r\n'));
});
