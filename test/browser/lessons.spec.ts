import type { Locator, Page } from '@playwright/test';
import { codeBlocks } from '../docs/codeBlocks';
import {
  documentText,
  expect,
  expectAccessible,
  linkTo,
  openScenario,
  publish,
  queue,
  scenarioMenu,
  shareLink,
  test,
} from './support/app';
import { enter, inspect } from './support/inspector';
import { connect, drag, handleOf, line, node, onCanvas, typeInPlace } from './support/canvas';

const pane = (page: Page) => page.getByRole('region', { name: 'Lesson', exact: true });
const button = (page: Page, name: string) => pane(page).getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => pane(page).getByRole('heading', { name, exact: true });
const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' });
const goToStep = (page: Page, step: number) =>
  pane(page)
    .getByRole('button', { name: `Step ${step}:` })
    .click();

const RIGHT = 'You were right.';
const WRONG = 'Not quite.';

async function predict(page: Page, choice: string, result: string) {
  await pane(page).getByRole('radio', { name: choice }).check();
  await button(page, 'Find out').click();
  await button(page, 'Skip to the end').click();
  await expect(pane(page)).toContainText(result);
  await button(page, 'Next').click();
}

async function watch(page: Page, outcome: string) {
  await button(page, 'Watch').click();
  await button(page, 'Skip to the end').click();
  await expect(pane(page).getByRole('list', { name: 'What happened' })).toContainText(outcome);
  await button(page, 'Next').click();
}

async function check(page: Page, result: string) {
  await button(page, 'Check my design').click();
  await expect(pane(page)).toContainText(result);
}

async function expectFinished(page: Page, titles: RegExp[]) {
  await page.getByRole('button', { name: 'Lessons' }).click();
  const finished = page.getByRole('dialog').getByRole('link', { name: /Finished$/ });
  await expect(finished).toHaveText(titles);
}

test('the first two lessons, by pointer', async ({ page }) => {
  test.slow();
  await openScenario(page, {});
  await page.getByRole('button', { name: 'Lessons' }).click();
  await expect(page.getByRole('dialog').locator('a[href^="#lesson="]')).toHaveCount(17);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Why a queue' }).click();
  await button(page, 'Next').click();
  await predict(page, 'Five', WRONG);
  await watch(page, 'the queue is growing');
  await watch(page, 'at its own pace');
  await predict(page, 'None', RIGHT);
  await inspect(page, 'consumer:mailer');
  await enter(inspector(page), 'Processing time', '1ms');
  await check(page, 'The check left out changes to mailer');
  await enter(inspector(page), 'Instances', '4');
  await check(page, 'Solved.');

  await pane(page).getByRole('link', { name: 'Next lesson' }).click();
  await expect(heading(page, 'The five parts')).toBeVisible();
  await button(page, 'Next').click();
  await pane(page).getByRole('checkbox', { name: 'invoices' }).check();
  await button(page, 'Find out').click();
  await expect(pane(page)).toContainText(RIGHT);
  await expect(queue(page, 'invoices', 1)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next').click();
  await predict(page, 'All three', 'Only queues hold messages.');
  await drag(page, handleOf(page, 'exchange:orders'), await onCanvas(page, 500, 620));
  await page.getByRole('option', { name: /Bind a queue/ }).click();
  await typeInPlace(page, 'Binding key', 'placed');
  await drag(
    page,
    page.locator('.node-card[data-item^="queue:queue"]').getByRole('button', { name: /^Connect / }),
    node(page, 'consumer:analytics'),
  );
  await check(page, 'Solved.');
  await expectFinished(page, [/Why a queue/, /Why an exchange/]);
});

test('the retry lesson, by pointer', async ({ page }) => {
  test.slow();
  await page.goto('./#lesson=retry');
  await watch(page, 'tried again');
  await predict(page, 'for ever', RIGHT);
  await watch(page, 'rests in');
  await predict(page, 'One', WRONG);

  async function republishFrom(attempt: number, target: string) {
    await connect(page, 'consumer:billing', `queue:${target}`);
    await inspect(page, 'consumer:billing');
    await inspector(page)
      .getByRole('button', { name: /For any message, republish/ })
      .click();
    await inspector(page).getByRole('button', { name: 'Add condition' }).click();
    await page.getByRole('menuitem', { name: 'the attempt is at least' }).click();
    await enter(inspector(page), 'When the attempt is at least', String(attempt));
    await inspector(page).getByRole('button', { name: 'Move rule up' }).click();
  }

  await connect(page, 'queue:payments', 'queue:wait');
  await connect(page, 'queue:wait', 'queue:payments');
  await inspect(page, 'queue:wait');
  await enter(inspector(page), 'Message TTL', '2s');
  await check(page, 'did not end up in parked');
  await republishFrom(3, 'parked');
  await check(page, 'Solved.');
  await button(page, 'Next').click();
  await predict(page, 'Not until', RIGHT);

  await connect(page, 'queue:wait.long', 'queue:payments');
  await inspect(page, 'queue:wait.long');
  await enter(inspector(page), 'Message TTL', '6s');
  await republishFrom(2, 'wait.long');
  await check(page, 'Solved.');
  await expectFinished(page, [/Retry with back-off/]);
});

test('a lesson by keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  async function use(target: Locator, key = 'Enter', move = 'Tab') {
    await expect(target).toBeVisible();
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 60 && !(await hasFocus()); presses++) await keyboard.press(move);
    await expect(target).toBeFocused();
    await keyboard.press(key);
  }
  async function bind(queueName: string, key: string) {
    await keyboard.press('/');
    await keyboard.type('logs');
    await keyboard.press('Enter');
    await expect(node(page, 'exchange:logs')).toBeFocused();
    await keyboard.press('c');
    await keyboard.type(queueName);
    await keyboard.press('Enter');
    await typeInPlace(page, 'Binding key', key);
  }

  await openScenario(page, {});
  await use(page.getByRole('button', { name: 'Lessons' }));
  await use(page.getByRole('link', { name: 'Direct exchanges' }));
  const steps = {
    'An exact match': ['archive'],
    'A shared key': ['pager', 'archive'],
    'A capital and a star': [],
  };
  for (const [title, queues] of Object.entries(steps)) {
    await expect(heading(page, title)).toBeFocused();
    for (const name of queues) await use(pane(page).getByRole('checkbox', { name }), 'Space');
    await use(button(page, 'Find out'));
    await expect(pane(page)).toContainText(RIGHT);
    await use(button(page, 'Next'));
  }
  await use(line(page, /with key info$/), 'Enter');
  await keyboard.press('Delete');
  await bind('pager', 'fatal');
  await bind('archive', 'warning');
  await bind('archive', 'error');
  await use(button(page, 'Check my design'), 'Enter', 'Shift+Tab');
  await expect(pane(page)).toContainText('Solved.');
});

test('a wrong attempt gets a counter-example, a hint and a solution, and outlives a reload', async ({ page }) => {
  await page.goto('./#lesson=ttl');
  await goToStep(page, 5);
  await inspect(page, 'queue:quotes');
  await enter(inspector(page), 'Max length', '2');
  await check(page, 'The message stale price went to trader.');
  await button(page, 'Watch it go wrong').click();
  await expect(inspector(page)).toContainText('Message 4');
  await button(page, 'Skip to the end').click();
  await expect(inspector(page)).toContainText(/delivered to\s+trader/i);
  await button(page, 'Give me a hint').click();
  await expect(pane(page)).toContainText('its own TTL');
  await expectAccessible(page);
  await button(page, 'Show a solution').click();
  await expect(node(page, 'queue:quotes')).toContainText('TTL 5s');

  await page.reload();
  await button(page, 'Back to my design').click();
  await expect(node(page, 'queue:quotes')).toContainText('max 2');
  await button(page, 'Reset this step').click();
  await expect(node(page, 'queue:quotes')).not.toContainText('max 2');
});

test('a watched run pauses by itself, and a lesson leaves the learner’s work alone', async ({ page }) => {
  await openScenario(page, { title: 'Mine', queues: [{ name: 'mine' }] });
  await publish(page, 'mine');
  const mine = await documentText(page);
  await page.goto('./#lesson=unroutable');
  await goToStep(page, 2);
  await button(page, 'Watch').click();
  await expect(button(page, 'Watch again')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#lesson=unroutable$/);
  await expect(page.getByRole('textbox', { name: 'Embed' })).toHaveValue(/#lesson=unroutable&amp;embed"/);
  await page.keyboard.press('Escape');
  await button(page, 'Leave the lesson').click();
  await expect(pane(page)).toBeHidden();
  expect(await documentText(page)).toBe(mine);

  await page.goto('./#lesson=unroutable');
  await expect(heading(page, 'Ask for it back')).toBeVisible();
  await button(page, 'Open in the playground').click();
  await expect(pane(page)).toBeHidden();
  await scenarioMenu(page, 'Your scenarios');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Unroutable messages/, /^Mine/]);
});

test('a teacher’s lesson opens from its link, and can be edited and shared again', async ({ page }) => {
  const source = codeBlocks('docs/teaching.md', 'jsonc')[0]!.code;
  await page.goto(linkTo(source));
  await button(page, 'Find out').click();
  await expect(pane(page)).toContainText('No queue gets it.');
  await button(page, 'Next').click();
  await check(page, 'Not yet.');
  await page.reload();
  await expect(heading(page, 'Catch every failure')).toBeVisible();

  const link = await shareLink(page);
  await button(page, 'Lesson menu').click();
  await page.getByRole('menuitem', { name: 'Edit a copy' }).click();
  await expect(button(page, 'Start the lesson')).toBeVisible();
  expect(await documentText(page)).toBe(source);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(heading(page, 'One word')).toBeVisible();
});

test('an embedded lesson stores nothing, and an unknown one is named', async ({ page }) => {
  await page.goto('./#lesson=direct&embed');
  await button(page, 'Find out').click();
  await button(page, 'Next').click();
  await expect(heading(page, 'A shared key')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await page.goto('./#lesson=constructor');
  await expect(page.getByRole('alert')).toContainText('There is no lesson named "constructor"');
});

test('the gallery draws eight examples, and opens one', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Lessons' }).click();
  await page.getByRole('button', { name: 'Examples' }).click();
  await expect(page.locator('.gallery-picture > svg')).toHaveCount(8);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Retry with back-off/ }).click();
  await expect(queue(page, 'wait.4s', 1)).toBeVisible();
});

test('nothing gives a prediction away until it is made, and a missed queue is marked', async ({ page }) => {
  const hints = [
    page.locator('.card-badges'),
    page.locator('.dock-tabs .badge'),
    page.locator('.publish-preview button'),
  ];
  await page.goto('./#lesson=fanout');
  for (const hint of hints) {
    await expect(hint).toBeAttached();
    await expect(hint).toBeHidden();
  }
  await pane(page).getByRole('checkbox', { name: 'emails' }).check();
  await button(page, 'Find out').click();
  for (const hint of hints) await expect(hint).toBeVisible();
  await expect(pane(page).getByText('gets it')).toHaveText(['gets it', 'gets it (not ticked)', 'gets it (not ticked)']);

  await page.goto('./#lesson=policies');
  await goToStep(page, 3);
  await expect(node(page, 'queue:orders').getByText('max 2')).toHaveCSS('visibility', 'hidden');
});

test('the browser’s Back button leaves a lesson', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByLabel(/^Queue payments,/)).toBeVisible();
  await page.goto('./#lesson=topic');
  await expect(page.getByRole('region', { name: 'Lesson' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('region', { name: 'Lesson' })).toBeHidden();
  await expect(page.getByLabel(/^Queue payments,/)).toBeVisible();
});
