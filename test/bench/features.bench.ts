import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openScenario } from '../browser/support/app';
import { services } from '../canvas/designs';
import { withPage } from './harness/browser';
import { keyLatency } from './harness/keyLatency';
import { median } from './harness/measure';
import { atMost, type Row } from './harness/suite';

const SIZES = [100, 1000] as const;
const OPENED_AT_MS = 30_000;
/** Time for what the last step set going to finish. */
const SETTLE_MS = 400;

type Times = Map<string, number>;

/** The control to put the keyboard on, what appears when the feature has answered, and the key or text that asks. */
type Step = [name: string, control: string, answer: string, input?: { key?: string; text?: string }];

const panel = (name: string, answer: string): Step => [name, `[aria-label=Panels] button:has-text("${name}")`, answer];
const dialog = (name: string, answer: string): Step => [name, `header button:has-text("${name}")`, answer];

const TOUR: Step[] = [
  ['Inspector', '[data-item="queue:service-0.queue-0"]', '[aria-label=Inspector] input'],
  ['Publish', '.publish-key', '.timeline-mark[data-kind=action]', { text: 'event.0' }],
  panel('Events', '.events-panel .list-row'),
  ['Story', '.events-panel .list-row', '.story .steps'],
  panel('Charts', '.uplot'),
  panel('Ledger', '.ledger-figure'),
  ['Ledger list', '.ledger-figure:has-text("Acked") >> nth=1', '.ledger-detail .list-row'],
  panel('Checks', '.check-form'),
  ['Running a check', '.check-form button:has-text("Add check")', '.review-list .tone-good, .review-list .tone-bad'],
  panel('Diff', '.review-bar button:not(.check-form *):not(.segmented *)'),
  panel('Policies', '.policy-adders'),
  ['Adding a policy', '.policy-adders button', '.dock-panel input'],
  panel('Console', '.console-line'),
  ['Console command', '.console-line textarea', '.console-entry', { text: 'rabbitmqctl list_queues' }],
  panel('Failures', '.node-controls'),
  ['Crash', '.node-controls button:has-text("Crash")', '.node-controls .badge:not(.tone-good)'],
  ['Search', '.canvas-surface', '.canvas-picker [role=option]', { key: '/' }],
  dialog('Share', '.dialog input[value*="#v1="]'),
  dialog('Export', '.export-preview'),
  ['Code view', 'header button:has-text("Split")', '.monaco-editor .view-line'],
];

function design(queues: number): ReturnType<typeof services> {
  return services(queues / 4, { rate: 1, random: true });
}

async function tour(page: Page, queues: number): Promise<Times> {
  await page.goto('about:blank');
  await openScenario(page, design(queues), OPENED_AT_MS);
  await page.getByRole('timer').getByText('00:30.000').waitFor();
  const times: Times = new Map();
  for (const [name, control, selector, { key = 'Enter', text } = {}] of TOUR) {
    const target = page.locator(control).first();
    await (text === undefined ? target.focus() : target.fill(text));
    await page.waitForTimeout(SETTLE_MS);
    times.set(name, (await keyLatency(page, key, { selector })).ms);
    if (await page.locator('.dialog').isVisible()) await page.keyboard.press('Escape');
  }
  return times;
}

function commands(queues: number): Times {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'warren-bench-'));
  const [file, other] = [join(folder.path, 'a.json'), join(folder.path, 'b.json')];
  writeFileSync(file, JSON.stringify(design(queues)));
  writeFileSync(other, JSON.stringify(design(queues)).replaceAll('"*.', '"#.'));
  const lines = [
    ['run', file, '--until', '60s'],
    ['route', file, '--exchange', 'service-0', '--key', 'event.0'],
    ['lint', file],
    ['diff', file, other],
    ['export', file, '--format', 'terraform'],
    ['link', file],
  ];
  const once = (line: string[]): number => {
    const startMs = performance.now();
    const { status } = spawnSync(process.execPath, ['dist/cli/warren.js', ...line], { stdio: 'ignore' });
    assert.equal(status, line[0] === 'diff' ? 1 : 0);
    return performance.now() - startMs;
  };
  return new Map(lines.map((line) => [`warren ${line[0]}`, median([once(line), once(line), once(line)])]));
}

function growth(small: Times, large: Times): Row[] {
  return Array.from(small, ([name, ms]) => {
    const note = `${ms.toFixed(0)} ms, then ${large.get(name)!.toFixed(0)} ms`;
    return atMost(`${name}: time for 1,000 queues, as a multiple of 100`, large.get(name)! / ms, 10, note);
  });
}

export default async function suite(): Promise<Row[]> {
  const [small, large] = SIZES;
  const inPage = await withPage(async (page) => growth(await tour(page, small), await tour(page, large)));
  return [...inPage, ...growth(commands(small), commands(large))];
}
