import { getViewportForBounds, type ReactFlowInstance, type useReactFlowStoreApi, type Viewport } from '@xyflow/react';
import { useView } from '../../store/view';
import { isUnconnected } from '../diagram/graph';
import { centreOf, encloses, inflate, type Point, type Rect, type Size } from '../diagram/rect';
import { drawnBounds } from '../lines/drawnBounds';
import { useDiagram } from './diagramStore';
import { prefersReducedMotion } from './reducedMotion';
import { isDrawnWhole, useScene } from './sceneStore';

export const MIN_ZOOM = 0.01;
/** Below this, nodes show only their names. */
export const FAR_ZOOM = 0.45;
const READABLE_ZOOM = 0.8;
/** So few are shown whole even on a small screen. */
const FEW_NODES = 20;
/** Where panels leave less room than this, part of the diagram is hidden and it shrinks no further. */
const LEAST_FIT_HEIGHT = 140;
const GLIDE_MS = 240;
/** The palette floats over the top of the canvas, and the publish bar over its bottom. */
const COVERED = { top: 70, right: 20, bottom: 80, left: 20 };
/** Without a palette, the view's tools stand in a column on the right. */
const COVERED_READ_ONLY = { ...COVERED, top: 20, right: 56 };
const BANNER_HEIGHT = 48;
/** On a narrower canvas the publish bar takes a second row, except on a phone. */
const SECOND_ROW = { belowWidth: 640, height: 40, exceptOn: matchMedia('(max-width: 480px)') };
const PRESENTING_ZOOM = 1.8;

type ViewportStore = ReturnType<typeof useReactFlowStoreApi>['viewportStore'];
type Flow = Pick<ReactFlowInstance, 'getViewport' | 'setViewport' | 'screenToFlowPosition' | 'zoomIn' | 'zoomOut'>;

/** What part of the diagram the canvas shows. */
export class Camera {
  /** The framing that the view keeps to until the user takes over, by panning or by placing a node. */
  private keeps: 'opening' | 'whole' | null = 'opening';
  private isFitted = false;

  constructor(
    private readonly flow: Flow,
    private readonly store: ViewportStore,
    private readonly readOnly: boolean,
  ) {}

  /** True even while panels leave too little room for all of the diagram. */
  get keepsAllInView(): boolean {
    return this.keeps !== null && this.isFitted;
  }

  private get covered(): typeof COVERED {
    const { graph, focus } = useDiagram.getState();
    const { top, bottom, ...sides } = this.readOnly ? COVERED_READ_ONLY : COVERED;
    const hasBanner = focus !== null || (!this.readOnly && isUnconnected(graph));
    const hasSecondRow = this.size.width < SECOND_ROW.belowWidth && !SECOND_ROW.exceptOn.matches;
    return {
      ...sides,
      top: top + (hasBanner ? BANNER_HEIGHT : 0),
      bottom: bottom + (hasSecondRow ? SECOND_ROW.height : 0),
    };
  }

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
    const { top, right, bottom, left } = this.covered;
    return this.toDiagram({ x: left, y: top, width: width - left - right, height: height - top - bottom });
  }

  readonly letGo = (): void => {
    this.keeps = null;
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
    this.keeps = 'whole';
    this.isFitted = true;
    this.moveTo(this.fitting(wholeDiagram()), glide);
  }

  /** Fits the diagram, unless that would leave it unreadable: then it starts at the top left corner. */
  open(glide: boolean = false): void {
    const bounds = wholeDiagram();
    const zoom = READABLE_ZOOM;
    const left = Math.max(this.covered.left, (this.size.width - bounds.width * zoom) / 2);
    const corner = {
      x: Math.round(left - bounds.x * zoom),
      y: Math.round(this.covered.top + 8 - bounds.y * zoom),
      zoom,
    };
    const whole = this.fitting(bounds);
    this.keeps = 'opening';
    this.isFitted = whole.zoom >= FAR_ZOOM || useDiagram.getState().diagram.nodes.size <= FEW_NODES;
    this.moveTo(this.isFitted ? whole : corner, glide);
  }

  /** Frames the diagram again as it was last framed. False if the user has taken over since. */
  reframe(glide: boolean): boolean {
    if (this.keeps === 'whole') this.fit(glide);
    else if (this.keeps === 'opening') this.open(glide);
    return this.keeps !== null;
  }

  /** Moves only if it must. */
  keepInView(rect: Rect): void {
    if (encloses(inflate(this.clearView(), this.covered.left / 2), rect)) return;
    const whole = this.fitting(wholeDiagram());
    if (whole.zoom >= Math.min(this.viewport.zoom, READABLE_ZOOM) * 0.8) this.moveTo(whole, true);
    else this.centreOn(centreOf(rect), this.viewport.zoom);
  }

  /** Pulls back as far as it takes to show all of this, but not so far that nothing can be made out. */
  takeIn(rect: Rect, orAtLeast: Rect): void {
    const isOverview = useScene.getState().overview !== null;
    if (!isOverview && encloses(this.view, rect)) return;
    const { zoom } = this.fitting(rect);
    if (zoom < FAR_ZOOM / 2) this.reveal(orAtLeast);
    else this.centreOn(centreOf(rect), Math.min(zoom, isOverview ? READABLE_ZOOM : this.viewport.zoom));
  }

  /** Also zooms in, when names are too small to read. */
  reveal(rect: Rect): void {
    if (this.viewport.zoom >= READABLE_ZOOM * 0.8) this.keepInView(rect);
    else this.centreOn(centreOf(rect), Math.min(READABLE_ZOOM, this.fitting(rect).zoom));
  }

  jumpTo(point: Point): void {
    this.centreOn(point, this.viewport.zoom, false);
  }

  zoomInAt(point: Point): void {
    this.centreOn(point, READABLE_ZOOM);
  }

  zoom(direction: 1 | -1): void {
    this.keeps = null;
    void (direction > 0 ? this.flow.zoomIn() : this.flow.zoomOut());
  }

  panBy(screenDistance: Point): void {
    const { x, y, zoom } = this.viewport;
    this.keeps = null;
    this.moveTo({ x: x - screenDistance.x, y: y - screenDistance.y, zoom }, false);
  }

  private centreOn(centre: Point, zoom: number, glide: boolean = true): void {
    const { width, height } = this.size;
    const middle = (height + this.covered.top - this.covered.bottom) / 2;
    this.keeps = null;
    this.moveTo({ x: width / 2 - centre.x * zoom, y: middle - centre.y * zoom, zoom }, glide);
  }

  private fitting(bounds: Rect): Viewport {
    if (bounds.width === 0) return { x: 0, y: 0, zoom: 1 };
    const { top, right, bottom, left } = this.covered;
    const { width } = this.size;
    const height = Math.max(this.size.height, top + bottom + LEAST_FIT_HEIGHT);
    const padding = { top: `${top}px`, right: `${right}px`, bottom: `${bottom}px`, left: `${left}px` } as const;
    const maxZoom = useView.getState().presenting ? PRESENTING_ZOOM : 1;
    const { x, y, zoom } = getViewportForBounds(bounds, width, height, MIN_ZOOM, maxZoom, padding);
    return { x: Math.round(x), y: Math.round(y), zoom };
  }

  private moveTo(viewport: Viewport, glide: boolean): void {
    const isCheap = isDrawnWhole(useDiagram.getState().diagram);
    const duration = glide && isCheap && !prefersReducedMotion() ? GLIDE_MS : 0;
    void this.flow.setViewport(viewport, { duration, interpolate: 'linear' });
  }

  private toDiagram(rect: Rect): Rect {
    const { x, y, zoom } = this.viewport;
    return { x: (rect.x - x) / zoom, y: (rect.y - y) / zoom, width: rect.width / zoom, height: rect.height / zoom };
  }
}

function wholeDiagram(): Rect {
  const { diagram } = useDiagram.getState();
  return isDrawnWhole(diagram) ? drawnBounds(diagram, [...useScene.getState().lines.values()]) : diagram.bounds;
}
