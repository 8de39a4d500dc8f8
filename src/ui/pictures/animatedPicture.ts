import { transfer, wrap } from 'comlink';
import type { Scenario } from '../../scenario/schema/scenario';
import { byEdge } from '../canvas/lines/LineRouter';
import { Brush } from '../canvas/messages/Brush';
import { paintEpitaphs, paintFlights } from '../canvas/messages/paintFlights';
import type { Painting } from '../canvas/messages/painting';
import { Traffic } from '../canvas/messages/Traffic';
import { WaitingDots } from '../canvas/messages/WaitingDots';
import { readColours } from '../canvas/view/colours';
import { clockText } from '../clock/clockText';
import { useRun } from '../store/runState';
import { filmRun } from './filmRun';
import type { GifWriter } from './GifWriter';
import { runTexts } from './runTexts';
import type { Sheet } from './sheet';
import { rasterPicture } from './stillPicture';

export interface Animation {
  readonly fromMs: number;
  /** The length of the animation; it covers `speed` times as much simulated time. */
  readonly seconds: number;
  readonly speed: number;
  /** Cancels the work. Abort it afterwards too, to end the writer's worker. */
  readonly signal: AbortSignal;
  readonly onProgress: (share: number) => void;
}

const PICTURE_MS = 70;
const MAX_PIXELS = 1_000_000;

function paintTexts(sheet: Sheet, { brush: { context, colours }, run }: Painting): void {
  Object.assign(context, {
    font: `11.5px ${colours.font}`,
    fillStyle: colours.muted,
    textAlign: 'left',
    textBaseline: 'alphabetic',
  });
  context.fillText(clockText(run.timeMs), sheet.bounds.x + 12, sheet.bounds.y + sheet.bounds.height - 12);
  for (const { text, colour, x, y } of runTexts(sheet, run)) {
    context.fillStyle = colours[colour];
    context.fillText(text, x, y);
  }
}

/** A stretch of the run as a GIF, with the messages drawn by the canvas's own painters. */
export async function animatedPicture(sheet: Sheet, scenario: Scenario, animation: Animation): Promise<Blob> {
  const { bounds, diagram } = sheet;
  const zoom = Math.min(1, Math.sqrt(MAX_PIXELS / (bounds.width * bounds.height)));
  const background = await rasterPicture(sheet, useRun.getInitialState(), zoom);
  const { width, height } = background;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    alpha: false,
    willReadFrequently: true,
  })!;
  const [traffic, waiting] = [new Traffic(), new WaitingDots()];
  const setting = {
    brush: new Brush(context, readColours()),
    scene: { nodes: diagram.nodes, lines: byEdge(sheet.lines), overview: null },
    view: bounds,
    traffic,
    diagram,
    zoom,
    selectedMessage: null,
    isCalm: false,
  };
  const pictures = Math.round((animation.seconds * 1000) / PICTURE_MS);
  const stretch = { fromMs: animation.fromMs, stepMs: PICTURE_MS * animation.speed, pictures };
  const worker = new Worker(new URL('./gif.worker.ts', import.meta.url), { type: 'module' });
  animation.signal.addEventListener('abort', () => worker.terminate());
  const gif = await new (wrap<typeof GifWriter>(worker))(width, height);

  let nowMs = 0;
  waiting.settle();
  for await (const { run, journeys } of filmRun(scenario, stretch, animation.signal)) {
    for (const journey of journeys) traffic.add(journey, nowMs);
    traffic.advanceTo(nowMs);
    context.resetTransform();
    context.drawImage(background, 0, 0);
    context.setTransform(zoom, 0, 0, zoom, -bounds.x * zoom, -bounds.y * zoom);
    const painting: Painting = { ...setting, run, nowMs, targets: [] };
    paintTexts(sheet, painting);
    waiting.paint(painting);
    paintFlights(painting);
    paintEpitaphs(painting);
    const { data } = context.getImageData(0, 0, width, height);
    await gif.add(transfer(data, [data.buffer]), PICTURE_MS);
    nowMs += PICTURE_MS;
    animation.onProgress(nowMs / PICTURE_MS / pictures);
  }
  return gif.toBlob();
}
