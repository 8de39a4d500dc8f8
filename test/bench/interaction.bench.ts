import type { Page } from '@playwright/test';
import { openScenario } from '../browser/support/app';
import { FIRST_LOAD_BUDGET_BYTES, firstLoad } from '../browser/support/firstLoad';
import { inspect } from '../browser/support/inspector';
import { services } from '../canvas/designs';
import { withPage } from './harness/browser';
import { keyLatency, type Latency } from './harness/keyLatency';
import { median } from './harness/measure';
import { atLeast, atMost, type Row } from './harness/suite';

const WARM_UPS = 3;
const KEYS = 11;
/** A fast typist's pace. */
const KEY_GAP_MS = 150;
/** Time for what loads and runs after the first screen, such as the findings. */
const SETTLE_MS = 1500;
const CLOCK_SPAN_MS = 4000;
const HUNDRED_QUEUES = services(25);

async function typing(page: Page, name: string, targetMs: number, press: (round: number) => Promise<Latency>) {
  await page.waitForTimeout(SETTLE_MS);
  const all: Latency[] = [];
  for (let round = 0; round < WARM_UPS + KEYS; round++) {
    all.push(await press(round));
    await page.waitForTimeout(KEY_GAP_MS);
  }
  const times = all.slice(WARM_UPS).map(({ ms }) => ms);
  const cpuMs = median(all.slice(WARM_UPS).map(({ mainThreadMs }) => mainThreadMs));
  const note = `slowest ${Math.max(...times).toFixed(0)} ms, main thread ${cpuMs.toFixed(0)} ms`;
  return atMost(`${name}, ms`, median(times), targetMs, note);
}

async function open(page: Page, design: object, atMs: number | null = 0): Promise<void> {
  await page.goto('about:blank');
  await openScenario(page, design, atMs);
}

/** Runs in the page: how far its clock and its count of publishes move in a real second. */
async function paceOfRun(spanMs: number): Promise<{ clock: number; publishes: number }> {
  const read = async () => {
    // The figures are refreshed ten times a second, so they are read just as they change.
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.querySelector('[role=timer]')!, {
        characterData: true,
        childList: true,
        subtree: true,
      }),
    );
    const [minutes, seconds] = document.querySelector('[role=timer]')!.textContent.split(':').map(Number);
    const published = Number.parseInt(document.querySelector('.totals')!.textContent.replaceAll(',', ''));
    return { realS: performance.now() / 1000, clockS: minutes! * 60 + seconds!, published };
  };
  const start = await read();
  await new Promise((resolve) => setTimeout(resolve, spanMs));
  const end = await read();
  const spanS = end.realS - start.realS;
  return { clock: (end.clockS - start.clockS) / spanS, publishes: (end.published - start.published) / spanS };
}

async function underLoad(page: Page): Promise<Row[]> {
  const name = '10,000 publishes a second at 1×';
  await open(page, services(5, { rate: 2000, random: true }), null);
  const box = page.getByRole('textbox', { name: 'Routing key' });
  await box.fill('');
  const input = await typing(page, `${name}: a key is answered`, 50, (round) =>
    keyLatency(page, 'a', { selector: '.publish-key', value: 'a'.repeat(round + 1) }),
  );
  const { clock, publishes } = await page.evaluate(paceOfRun, CLOCK_SPAN_MS);
  // Each end of the span is read up to a frame late.
  return [atLeast(`${name}: simulated seconds a second`, clock, 0.99, `${Math.round(publishes)} publishes/s`), input];
}

async function publishBar(page: Page): Promise<Row> {
  await open(page, HUNDRED_QUEUES);
  const box = page.getByRole('textbox', { name: 'Routing key' });
  await box.fill('event.3');
  return typing(page, 'A key in the publish bar until the canvas lights its path, 100 queues', 50, async (round) => {
    await box.press('Shift+ArrowLeft');
    return keyLatency(page, String(round % 3), { selector: `.is-lit[data-item="queue:service-0.queue-${round % 3}"]` });
  });
}

async function designEdit(page: Page): Promise<Row> {
  await open(page, HUNDRED_QUEUES);
  const box = (await inspect(page, 'queue:service-0.queue-0')).getByRole('textbox', { name: 'Name', exact: true });
  return typing(page, 'An edit until the run has restarted, 100 queues', 100, async (round) => {
    await box.fill(`renamed-${round}`);
    return keyLatency(page, 'Enter', { selector: '.clock-restarted' });
  });
}

async function codeView(page: Page): Promise<Row> {
  await open(page, HUNDRED_QUEUES);
  await page.getByRole('button', { name: 'Split' }).click();
  await page.getByRole('textbox', { name: 'Scenario code' }).focus();
  // The fourth line is the first producer's name.
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'End', 'ArrowLeft', 'ArrowLeft'])
    await page.keyboard.press(key);
  return typing(page, 'A key in the code view until the canvas shows it, 100 queues', 50, (round) =>
    keyLatency(page, 'x', { selector: `.node-card[data-item="producer:producer-0${'x'.repeat(round + 1)}"]` }),
  );
}

export default async function suite(): Promise<Row[]> {
  return withPage(async (page) => [
    atMost(
      'Script and style before the first queue shows, kB gzipped',
      (await firstLoad(page)).bytes / 1000,
      FIRST_LOAD_BUDGET_BYTES / 1000,
    ),
    await publishBar(page),
    await designEdit(page),
    await codeView(page),
    ...(await underLoad(page)),
  ]);
}
