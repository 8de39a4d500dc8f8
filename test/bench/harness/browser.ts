import { chromium, type Page } from '@playwright/test';
import { findOrInstallChromium } from '../../browser/support/chromium';
import { serveSite } from '../../browser/support/serveSite';
import { buildOnce } from './buildOnce';

/** Lends a page of the production build. `page.goto(linkTo(scenario))` opens a scenario in it. */
export async function withPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  buildOnce();
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: findOrInstallChromium() });
  try {
    const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1280, height: 800 } });
    // tsx names functions through this, also in those that are sent to the page.
    await page.addInitScript('globalThis.__name = (target) => target');
    return await work(page);
  } finally {
    await browser.close();
    await site.close();
  }
}

export interface FrameCost {
  readonly perSecond: number;
  /** CPU time of the page's main thread, which a busy machine does not inflate. */
  readonly mainThreadMs: number;
}

/** Counts the page's frames for a while. With `dragBy`, it also drags the canvas that far to the left in each. */
export async function measureFrames(page: Page, forMs: number, dragBy = 0): Promise<FrameCost> {
  const { result, mainThreadMs } = await withMainThreadMs(page, () => page.evaluate(runFrames, { forMs, dragBy }));
  return { perSecond: (result.frames * 1000) / result.elapsedMs, mainThreadMs: mainThreadMs / result.frames };
}

/** The CPU time that the page's main thread uses during some work. */
export async function withMainThreadMs<Result>(page: Page, work: () => Promise<Result>) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  const before = await busyMs();
  const result = await work();
  const mainThreadMs = (await busyMs()) - before;
  await devtools.detach();
  return { result, mainThreadMs };
}

async function runFrames({ forMs, dragBy }: { forMs: number; dragBy: number }) {
  const mouse = (type: string, clientX: number) => {
    const event = new MouseEvent(type, { clientX, clientY: 400, view: window, bubbles: true, cancelable: true });
    if (dragBy !== 0) document.querySelector('.react-flow__pane')!.dispatchEvent(event);
  };
  const nextFrame = () => new Promise(requestAnimationFrame);
  mouse('mousedown', 600);
  const startMs = await nextFrame();
  let [frames, elapsedMs] = [0, 0];
  while (elapsedMs < forMs) {
    mouse('mousemove', 600 - ++frames * dragBy);
    elapsedMs = (await nextFrame()) - startMs;
  }
  mouse('mouseup', 600 - frames * dragBy);
  return { frames, elapsedMs };
}
