import type { ReactElement } from 'react';
import type { TimelineData } from '../../worker/chartQueries';

const COLUMNS = 120;
const HEIGHT = 100;
/** Each bucket is spread over its neighbours, so that a few messages a second look like a flow and not a comb. */
const SPREAD = [1, 3, 5, 6, 5, 3, 1];

function levelAround(columns: Float64Array, column: number): number {
  let sum = 0;
  let weights = 0;
  SPREAD.forEach((weight, place) => {
    const count = columns[column + place - (SPREAD.length >> 1)];
    if (count === undefined) return;
    sum += weight * count;
    weights += weight;
  });
  return sum / weights;
}

function outline({ traffic, bucketMs }: TimelineData, spanMs: number): string {
  const bucketsInColumn = Math.max(1, Math.round(spanMs / bucketMs / COLUMNS));
  const columns = new Float64Array(Math.ceil(traffic.length / bucketsInColumn));
  traffic.forEach((count, bucket) => (columns[Math.floor(bucket / bucketsInColumn)]! += count));
  const levels = Array.from(columns, (_, column) => levelAround(columns, column));
  const peak = Math.max(...levels) || 1;
  const endMs = traffic.length * bucketMs;
  const points = levels.map((level, column) => {
    const atMs = Math.min(endMs, (column + 0.5) * bucketsInColumn * bucketMs);
    return `${atMs / spanMs},${HEIGHT * (1 - level / peak)}`;
  });
  return `0,${HEIGHT} ${points.join(' ')} ${endMs / spanMs},${HEIGHT}`;
}

export function Traffic({ data, spanMs }: { readonly data: TimelineData; readonly spanMs: number }): ReactElement {
  return (
    <svg className="timeline-traffic" viewBox={`0 0 1 ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
      <polygon points={outline(data, spanMs)} />
    </svg>
  );
}
