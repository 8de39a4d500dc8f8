const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** Each span that the timeline can show, with the distance between its ticks. */
const SCALES: readonly (readonly [spanMs: number, tickMs: number])[] = [
  [25 * SECOND, 5 * SECOND],
  [MINUTE, 10 * SECOND],
  [2 * MINUTE, 30 * SECOND],
  [5 * MINUTE, MINUTE],
  [10 * MINUTE, 2 * MINUTE],
  [20 * MINUTE, 5 * MINUTE],
  [40 * MINUTE, 10 * MINUTE],
  [75 * MINUTE, 15 * MINUTE],
  [3 * HOUR, 30 * MINUTE],
  [6 * HOUR, HOUR],
  [12 * HOUR, 2 * HOUR],
  [DAY, 6 * HOUR],
];

/** The shortest span that leaves room after `endMs`. It grows in leaps, so that marks mostly keep still. */
export function spanFor(endMs: number): number {
  let spanMs = SCALES.find(([span]) => span > endMs)?.[0] ?? DAY;
  while (spanMs <= endMs) spanMs *= 2;
  return spanMs;
}

export function ticksOf(spanMs: number): number[] {
  const tickMs = SCALES.find(([span]) => span === spanMs)?.[1] ?? spanMs / 4;
  return Array.from({ length: spanMs / tickMs }, (_, tick) => tick * tickMs);
}

export function percentAt(atMs: number, spanMs: number): string {
  return `${(100 * atMs) / spanMs}%`;
}
