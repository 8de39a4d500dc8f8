import type { MessageView, QueueView } from '../../../worker/frame';
import { keyColour } from '../../widgets/keyColour';
import type { PlacedNode } from '../diagram/graph';
import type { Point } from '../diagram/rect';
import { DOT_RADIUS } from './Brush';
import { handOf, slotCount, slotOf } from './course';
import { markMessage, type Painting } from './painting';

const SLIDE_MS = 70;

/** Paints the messages that wait in queues and in consumers' hands, and slides them up as a queue moves. */
export class WaitingDots {
  /** Each copy's place in its queue, which is fractional while it slides. */
  private places = new Map<number, number>();
  private paintedMs = 0;
  private slides = true;
  isSliding = false;
  /** Whether the picture changes with the clock alone. */
  showsTtl = false;

  /** After a jump in time, messages are simply where they are. */
  settle(): void {
    this.slides = false;
  }

  paint(painting: Painting): void {
    const { scene, run, nowMs, isCalm } = painting;
    const elapsedMs = this.isSliding ? nowMs - this.paintedMs : 16;
    const share = this.slides && !isCalm ? 1 - Math.exp(-elapsedMs / SLIDE_MS) : 1;
    const before = this.places;
    Object.assign(this, { places: new Map(), paintedMs: nowMs, slides: true, isSliding: false, showsTtl: false });
    for (const node of scene.nodes.values()) {
      const queue = node.kind === 'queue' && run.queues.get(node.name);
      if (queue && queue.ready > 0) this.paintQueue(painting, node, queue, before, share);
      if (node.kind === 'consumer') paintHand(painting, node);
    }
  }

  private paintQueue(
    painting: Painting,
    node: PlacedNode,
    queue: QueueView,
    before: ReadonlyMap<number, number>,
    share: number,
  ): void {
    const slots = slotCount(node);
    const landed = queue.head.filter(({ copy }) => painting.traffic.hasReached(node.id, copy, painting.nowMs));
    const hasMore = landed.length > slots || (queue.ready > queue.head.length && landed.length > 0);
    const shown = landed.slice(0, hasMore ? slots - 1 : slots);
    for (const [place, message] of shown.entries()) {
      const from = before.get(message.copy) ?? slots - 1;
      const isThere = Math.abs(from - place) < 0.03;
      const now = isThere ? place : from + (place - from) * share;
      this.isSliding ||= now !== place;
      this.showsTtl ||= message.expiresMs !== null;
      this.places.set(message.copy, now);
      paintWaiting(painting, message, slotOf(node, now));
    }
    if (!hasMore) return;
    const { x, y } = slotOf(node, shown.length);
    for (const offset of [-5, 0, 5]) painting.brush.disc({ x: x + offset, y }, painting.brush.colours.muted, 1.4);
  }
}

function paintWaiting(painting: Painting, view: MessageView, at: Point): void {
  const { brush, run } = painting;
  const { message, routingKey, enqueuedMs, expiresMs, redelivered } = view;
  const radius = expiresMs === null ? DOT_RADIUS : DOT_RADIUS - 1.6;
  const left = expiresMs === null ? 1 : (expiresMs - run.timeMs) / Math.max(1, expiresMs - enqueuedMs);
  // Only the head can expire, so one that has run out behind it is shown spent.
  brush.context.globalAlpha = left > 0 ? 1 : 0.35;
  brush.disc(at, keyColour(routingKey), radius);
  if (redelivered) brush.disc(at, brush.colours.surface, radius * 0.45);
  if (expiresMs !== null) {
    brush.context.globalAlpha = 0.2;
    brush.ring(at, brush.colours.warn, DOT_RADIUS + 1);
    brush.context.globalAlpha = 1;
    if (left > 0) brush.ring(at, brush.colours.warn, DOT_RADIUS + 1, left);
  }
  markMessage(painting, message, at);
}

function paintHand(painting: Painting, node: PlacedNode): void {
  const holding = painting.run.consumers.get(node.name)?.holding ?? [];
  const landed = holding.filter(({ copy }) => painting.traffic.hasReached(node.id, copy, painting.nowMs));
  for (const [place, { message, routingKey }] of landed.entries()) {
    painting.brush.dot(handOf(node, place), keyColour(routingKey), DOT_RADIUS - 1);
    markMessage(painting, message, handOf(node, place));
  }
}
