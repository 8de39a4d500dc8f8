import type { Frame, Hop } from '../../../worker/frame';
import { useDocument } from '../../store/document';
import { holdClock } from '../../store/run';
import { useRun, type RunState } from '../../store/runState';
import { onFrame } from '../../store/runWorker';
import { useSelection } from '../../store/selection';
import { announce } from '../../store/toasts';
import { useView } from '../../store/view';
import { boundsOf, type Point } from '../diagram/rect';
import { refreshReadings } from '../nodes/readings';
import type { Camera } from '../view/Camera';
import { readColours } from '../view/colours';
import { useDiagram } from '../view/diagramStore';
import { prefersReducedMotion } from '../view/reducedMotion';
import { useScene } from '../view/sceneStore';
import { awaitedCounts } from './awaited';
import { Brush } from './Brush';
import { describeJourney } from './describeJourney';
import { paintEpitaphs, paintFlights } from './paintFlights';
import { DOT_REACH, type Painting, type Target } from './painting';
import { Traffic } from './Traffic';
import { WaitingDots } from './WaitingDots';

/** Plays the run's frames on the overlay. It asks for an animation frame only while something is changing. */
export class Player {
  private readonly traffic = new Traffic();
  private readonly waiting = new WaitingDots();
  private readonly stops: (() => void)[];
  private brush: Brush | null = null;
  private targets: readonly Target[] = [];
  private request: number | null = null;
  private releaseClock: (() => void) | null = null;
  private followedCount = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    this.stops = [
      onFrame((frame, before) => this.take(frame, before)),
      camera.onChange(this.wake),
      useScene.subscribe(this.wake),
      useSelection.subscribe(this.wake),
      useView.subscribe(() => {
        this.brush = null;
        this.wake();
      }),
    ];
    this.waiting.settle();
    this.wake();
  }

  stop(): void {
    for (const stop of this.stops) stop();
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.traffic.clear();
    this.follow();
  }

  messageAt(point: Point): number | undefined {
    const isHit = ({ at, reach }: Target): boolean =>
      Math.abs(at.x - point.x) <= reach && Math.abs(at.y - point.y) <= DOT_REACH;
    return this.targets.findLast(isHit)?.message;
  }

  private readonly wake = (): void => {
    this.request ??= requestAnimationFrame(() => {
      this.request = null;
      this.paint(performance.now());
      if (!this.traffic.isStill || this.waiting.isSliding) this.wake();
    });
  };

  private take(frame: Frame, before: RunState): void {
    if (frame.epoch !== before.epoch) {
      this.traffic.clear();
      this.waiting.settle();
      this.followedCount = -1;
    }
    this.traffic.addAll(frame.journeys, performance.now());
    const followed = frame.journeys.flatMap((journey) => (journey.followed ? journey.hops : []));
    if (followed.length > 0) this.present(followed);
    if (followed.length > 0 || this.followedCount !== 0) this.follow();
    const hasChanged =
      frame.epoch !== before.epoch || frame.queues.size + frame.consumers.size + frame.journeys.length > 0;
    if (hasChanged || this.waiting.showsTtl) this.wake();
  }

  private present(hops: readonly Hop[]): void {
    const { nodes } = useDiagram.getState().diagram;
    const visited = hops.flatMap(({ from, to }) => [from, to]).flatMap((id) => (id && nodes.get(id)) ?? []);
    if (visited[0]) this.camera.takeIn(boundsOf(visited), visited[0]);
    announce(describeJourney(hops));
  }

  /** Holds the clock, and holds back the counters, for as long as a followed journey has hops to finish. */
  private follow(): void {
    const hops = this.traffic.flights.filter(({ followed }) => followed).map(({ hop }) => hop);
    if (hops.length === this.followedCount) return;
    this.followedCount = hops.length;
    const { consumers } = useDocument.getState().scenario;
    const automatic = new Set(consumers.filter(({ ack }) => ack === 'auto').map(({ name }) => name));
    refreshReadings(awaitedCounts(hops, (name) => automatic.has(name)));
    if (hops.length > 0) this.releaseClock ??= holdClock();
    else {
      this.releaseClock?.();
      this.releaseClock = null;
    }
  }

  private paint(nowMs: number): void {
    this.traffic.advanceTo(nowMs);
    if (this.followedCount > 0) this.follow();
    const { view, viewport } = this.camera;
    const { selection } = useSelection.getState();
    const painting: Painting = {
      brush: this.cleanBrush(),
      traffic: this.traffic,
      scene: useScene.getState(),
      diagram: useDiagram.getState().diagram,
      run: useRun.getState(),
      nowMs,
      zoom: viewport.zoom,
      view,
      selectedMessage: selection.kind === 'message' ? selection.message : null,
      isCalm: prefersReducedMotion(),
      targets: [],
    };
    this.waiting.paint(painting);
    paintFlights(painting);
    paintEpitaphs(painting);
    this.targets = painting.targets;
  }

  private cleanBrush(): Brush {
    const { size, viewport } = this.camera;
    const [width, height] = [Math.round(size.width * devicePixelRatio), Math.round(size.height * devicePixelRatio)];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.brush ??= new Brush(this.canvas.getContext('2d')!, readColours());
    const { context } = this.brush;
    context.resetTransform();
    // Touching an empty overlay would make the browser composite it again for nothing.
    if (this.targets.length > 0) context.clearRect(0, 0, width, height);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.transform(viewport.zoom, 0, 0, viewport.zoom, viewport.x, viewport.y);
    return this.brush;
  }
}
