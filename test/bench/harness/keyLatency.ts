import type { Page } from '@playwright/test';
import { withMainThreadMs } from './browser';

/** What the page shows once it has answered: an element that is new, or a text box with the given value. */
export interface Answer {
  readonly selector: string;
  readonly value?: string;
}

export interface Latency {
  readonly ms: number;
  readonly mainThreadMs: number;
}

/** Presses a real key, and times it from the browser's stamp on the event until the frame with the answer is drawn. */
export async function keyLatency(page: Page, key: string, answer: Answer): Promise<Latency> {
  const watch = await page.evaluateHandle(watchForAnswer, answer);
  const { result, mainThreadMs } = await withMainThreadMs(page, async () => {
    await page.keyboard.press(key);
    return watch.evaluate(({ latency }) => latency);
  });
  return { ms: result, mainThreadMs };
}

function watchForAnswer({ selector, value }: Answer): { latency: Promise<number> } {
  const before = document.querySelector(selector);
  const isShown = (): boolean => {
    const element = document.querySelector<HTMLInputElement>(selector);
    return value === undefined ? element !== null && element !== before : element?.value === value;
  };
  const time = async (): Promise<number> => {
    const pressed = await new Promise<Event>((resolve) =>
      addEventListener('keydown', resolve, { capture: true, once: true }),
    );
    do {
      if (performance.now() - pressed.timeStamp > 20_000) throw new Error(`The page never showed ${selector}.`);
      await new Promise(requestAnimationFrame);
    } while (!isShown());
    // A task posted from within a frame runs once that frame has been drawn.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - pressed.timeStamp;
  };
  return { latency: time() };
}
