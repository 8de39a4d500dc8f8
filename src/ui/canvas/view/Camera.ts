import { getViewportForBounds, type ReactFlowInstance, type useReactFlowStoreApi, type Viewport } from '@xyflow/react';
import { boundsOf, centreOf, encloses, inflate, type Point, type Rect, type Size } from '../diagram/rect';
import { useDiagram } from './diagramStore';
import { prefersReducedMotion } from './reducedMotion';
import { isSmall, useScene } from './sceneStore';

export const MIN_ZOOM = 0.01;
const READABLE_ZOOM = 0.75;
const GLIDE_MS = 240;
/** The palette floats over the top of the canvas, and the publish bar over its bottom. */
const COVERED = { top: 72, right: 20, bottom: 92, left: 20 };

type ViewportStore = ReturnType<typeof useReactFlowStoreApi>['viewportStore'];
type Flow = Pick<ReactFlowInstance, 'getViewport' | 'setViewport' | 'screenToFlowPosition' | 'zoomIn' | 'zoomOut'>;

/** What part of the diagram the canvas shows. */
export class Camera {
  /** The view keeps the whole diagram fitted until the user takes over, by panning or by placing a node. */
  isFollowing = true;

  constructor(
    private readonly flow: Flow,
    private readonly store: ViewportStore,
  ) {}

  get viewport(): Viewport {
    return this.flow.getViewport();
  }

  get size(): Size {
    const { width, height } = this.store.getState();
    return { width, height };
  }

  /** In diagram coordinates, as are all rectangles and points here unless they say otherwise. */
  get view(): Rect {
    return this.toDiagram({ x: 0, y: 0, ...this.size });
  }

  /** The part of the view that no toolbar covers. */
  clearView({ width, height }: Size = this.size): Rect {
    const { top, right, bottom, left } = COVERED;
    return this.toDiagram({ x: left, y: top, width: width - left - right, height: height - top - bottom });
  }

  readonly letGo = (): void => {
    this.isFollowing = false;
  };

  onChange(listener: () => void): () => void {
    return this.store.subscribe(listener);
  }

  pointOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    return this.flow.screenToFlowPosition({ x: clientX, y: clientY }, { snapToGrid: false });
  }

  toScreen(point: Point): Point {
    const { x, y, zoom } = this.viewport;
    return { x: point.x * zoom + x, y: point.y * zoom + y };
  }

  fit(glide: boolean = true): void {
    this.isFollowing = true;
    this.moveTo(this.fitting(drawnBounds()), glide);
  }

  /** Fits the diagram, unless it would be an unreadable overview: then it starts at the top left corner. */
  open(): void {
    const { diagram } = useDiagram.getState();
    if (isSmall(diagram)) return this.fit(false);
    this.isFollowing = false;
    const [zoom, { x, y }] = [READABLE_ZOOM, diagram.bounds];
    this.moveTo({ x: COVERED.left - x * zoom, y: COVERED.top - y * zoom, zoom }, false);
  }

  /** Moves only if it must. */
  keepInView(rect: Rect): void {
    if (encloses(inflate(this.clearView(), COVERED.left / 2), rect)) return;
    const whole = this.fitting(drawnBounds());
    if (whole.zoom >= Math.min(this.viewport.zoom, READABLE_ZOOM) * 0.8) this.moveTo(whole, true);
    else this.centreOn(centreOf(rect), this.viewport.zoom);
  }

  /** Also zooms in, when names are too small to read. */
  reveal(rect: Rect): void {
    if (this.viewport.zoom >= READABLE_ZOOM * 0.8) this.keepInView(rect);
    else this.centreOn(centreOf(rect), Math.min(READABLE_ZOOM, this.fitting(rect).zoom));
  }

  zoomInAt(point: Point): void {
    this.centreOn(point, READABLE_ZOOM);
  }

  zoom(direction: 1 | -1): void {
    this.isFollowing = false;
    void (direction > 0 ? this.flow.zoomIn() : this.flow.zoomOut());
  }

  panBy(screenDistance: Point): void {
    const { x, y, zoom } = this.viewport;
    this.isFollowing = false;
    this.moveTo({ x: x - screenDistance.x, y: y - screenDistance.y, zoom }, false);
  }

  private centreOn(centre: Point, zoom: number): void {
    const { width, height } = this.size;
    this.isFollowing = false;
    this.moveTo({ x: width / 2 - centre.x * zoom, y: height / 2 - centre.y * zoom, zoom }, true);
  }

  private fitting(bounds: Rect): Viewport {
    if (bounds.width === 0) return { x: 0, y: 0, zoom: 1 };
    const { width, height } = this.size;
    const { top, right, bottom, left } = COVERED;
    const padding = { top: `${top}px`, right: `${right}px`, bottom: `${bottom}px`, left: `${left}px` } as const;
    const { x, y, zoom } = getViewportForBounds(bounds, width, height, MIN_ZOOM, 1, padding);
    return { x: Math.round(x), y: Math.round(y), zoom };
  }

  private moveTo(viewport: Viewport, glide: boolean): void {
    const isCheap = isSmall(useDiagram.getState().diagram);
    const duration = glide && isCheap && !prefersReducedMotion() ? GLIDE_MS : 0;
    void this.flow.setViewport(viewport, { duration, interpolate: 'linear' });
  }

  private toDiagram(rect: Rect): Rect {
    const { x, y, zoom } = this.viewport;
    return { x: (rect.x - x) / zoom, y: (rect.y - y) / zoom, width: rect.width / zoom, height: rect.height / zoom };
  }
}

/** Detours and labels can lie outside the nodes. */
function drawnBounds(): Rect {
  const { diagram } = useDiagram.getState();
  if (!isSmall(diagram) || diagram.nodes.size === 0) return diagram.bounds;
  const lines = [...useScene.getState().lines.values()];
  const corners = lines.flatMap(({ path }) => path.points.map((point) => ({ ...point, width: 0, height: 0 })));
  return boundsOf([diagram.bounds, ...corners, ...lines.flatMap(({ labelBox }) => labelBox ?? [])]);
}
