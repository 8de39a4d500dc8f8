import type { Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { HOP_MS } from '../../src/ui/canvas/messages/Traffic';
import type { Frame } from '../../src/worker/frame';
import { linkTo } from '../browser/support/app';
import { services } from '../canvas/designs';
import { measureFrames, withPage, type FrameCost } from './harness/browser';
import { median } from './harness/measure';
import { atLeast, atMost, type Row } from './harness/suite';

const MEASURE_MS = 2000;

async function svgPeer(page: Page): Promise<FrameCost> {
  const outDir = mkdtempSync(join(tmpdir(), 'warren-svg-peer-'));
  const config = {
    configFile: false,
    root: join(import.meta.dirname, 'svgPeer'),
    logLevel: 'silent',
    build: { outDir },
  } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  try {
    await page.goto(server.resolvedUrls!.local[0]!);
    await page.locator('circle').nth(4999).waitFor({ state: 'attached' });
    return await measureFrames(page, MEASURE_MS);
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

/** Runs in the page: notes when each hop along a line reaches it from the worker. */
function recordHops(): void {
  const hops: number[] = [];
  Object.assign(window, { hops });
  window.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener('message', ({ data }: MessageEvent<{ value?: Partial<Frame> }>) => {
        const nowMs = performance.now();
        for (const journey of data.value?.journeys ?? [])
          for (const hop of journey.hops) if (hop.edge) hops.push(nowMs);
      });
    }
  };
}

/** Every message fans out to four consumers, in nine hops. None is acked, so all the hops of a frame are along lines. */
function busyServices(): object {
  const design = services(5, { rate: 270, random: true });
  return {
    ...design,
    bindings: design.bindings.map((binding) => ({ ...binding, routing_key: '#' })),
    consumers: design.consumers.map(({ name, queues }) => ({ name, queues, prefetch: 0, processing_time: '1h' })),
  };
}

async function movingMessages(page: Page): Promise<Row[]> {
  const peer = await svgPeer(page);
  await page.addInitScript(recordHops);
  await page.goto(linkTo(busyServices()));
  await page
    .getByLabel(/^Queue /)
    .first()
    .waitFor();
  await page.getByRole('button', { name: 'Fit to view' }).click();
  await page.waitForTimeout(2500);
  const { perSecond, mainThreadMs } = await measureFrames(page, MEASURE_MS);
  const hops = await page.evaluate<number>(`hops.filter((atMs) => atMs > performance.now() - ${MEASURE_MS}).length`);
  const name = '5,000 moving messages on 50 nodes';
  const costs = `overlay ${mainThreadMs.toFixed(1)} ms a frame, SVG ${peer.mainThreadMs.toFixed(1)} ms`;
  return [
    atLeast(`${name}: messages really moving`, Math.round((hops * HOP_MS) / MEASURE_MS), 5000),
    atLeast(`${name}: frames a second`, Math.round(perSecond), 60),
    atMost(`${name}: main thread, ms a frame`, mainThreadMs, 10),
    atLeast(`${name}: times cheaper than React Flow's SVG animation`, peer.mainThreadMs / mainThreadMs, 3, costs),
  ];
}

async function openingMs(page: Page, design: object): Promise<number> {
  await page.goto('about:blank');
  await page.goto(linkTo(design, '&t=0'), { waitUntil: 'commit' });
  const shown = await page.waitForFunction(() => document.querySelector('.node-card.queue') && performance.now());
  return (await shown.jsonValue())!;
}

async function manyNodes(page: Page): Promise<Row[]> {
  const design = services(200);
  const openings = [await openingMs(page, design), await openingMs(page, design), await openingMs(page, design)];
  await page.waitForTimeout(1500);
  const panning = await measureFrames(page, MEASURE_MS, 20);
  await page.getByRole('button', { name: 'Fit to view' }).click();
  await page.getByRole('img', { name: /^Overview of 2000 nodes/ }).waitFor();
  const overview = await measureFrames(page, MEASURE_MS, 3);
  const tenfold = await openingMs(page, services(2000));
  return [
    atMost('2,000 nodes: from opening the link until on screen, ms', median(openings), 1000),
    atMost('2,000 nodes: panning, main thread ms a frame', panning.mainThreadMs, 8),
    atLeast('2,000 nodes: panning the overview, frames a second', overview.perSecond, 50),
    atMost('20,000 nodes: time until on screen, as a multiple of 2,000', tenfold / median(openings), 10),
  ];
}

export default async function suite(): Promise<Row[]> {
  return withPage(async (page) => [...(await manyNodes(page)), ...(await movingMessages(page))]);
}
