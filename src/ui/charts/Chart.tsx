import { useEffect, useRef, type ReactElement } from 'react';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatDuration } from '../../scenario/duration';
import type { Series } from '../../worker/chartQueries';
import { seek } from '../store/run';
import { useRun } from '../store/runState';
import { useView } from '../store/view';
import { token } from '../styles/token';

export interface Line {
  readonly field: Exclude<keyof Series, 'seconds'>;
  readonly label: string;
  /** The name of a colour token. */
  readonly colour: string;
  /** Lines differ by more than colour. */
  readonly dash?: number[];
}

interface ChartProps {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly series: Series;
}

const LEGEND_PX = 26;
const SHORTEST_SPAN_SECONDS = 10;
const TIME_STEPS_SECONDS = [
  1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400, 864_000, 8_640_000,
];

const figure = (value: number | null | undefined): string =>
  value?.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 }) ?? '–';

/** At the very end of a bucket two points share the clock's moment, and the later includes what happened at it. */
function presentIndex(plot: uPlot): number {
  const nearest = plot.valToIdx(useRun.getState().timeMs / 1000);
  const [seconds] = plot.data;
  return seconds[nearest + 1] === seconds[nearest] ? nearest + 1 : nearest;
}

function optionsFor(lines: readonly Line[], host: HTMLElement): uPlot.Options {
  const axis = {
    stroke: token('muted'),
    font: `10px ${token('mono')}`,
    grid: { stroke: token('border'), width: 1 },
    ticks: { show: false },
  };
  return {
    width: host.clientWidth,
    height: host.clientHeight - LEGEND_PX,
    padding: [8, 14, 0, 0],
    cursor: { y: false, drag: { x: false }, sync: { key: 'charts' } },
    scales: {
      x: { time: false, range: (_, __, max) => [0, Math.max(max, SHORTEST_SPAN_SECONDS)] },
      y: { range: (_, __, max) => [0, max > 0 ? 1.1 * max : 1] },
    },
    axes: [
      {
        ...axis,
        size: 22,
        incrs: TIME_STEPS_SECONDS,
        values: (_, ticks) => ticks.map((tick) => formatDuration(1000 * tick)),
      },
      { ...axis, size: 42, space: 24, values: (_, ticks) => ticks.map(figure) },
    ],
    series: [
      {},
      ...lines.map(({ label, colour, dash }): uPlot.Series => ({
        label,
        dash,
        stroke: token(colour),
        width: 1.5,
        spanGaps: true,
        points: { size: 3, width: 0, fill: token(colour) },
        value: (plot, value, line, index) => figure(index === null ? plot.data[line]?.[presentIndex(plot)] : value),
      })),
    ],
  };
}

/** A playhead follows the clock, and a click goes to that moment. Returns the way to untie it. */
function tieToClock(plot: uPlot): () => void {
  const playhead = plot.over.appendChild(document.createElement('div'));
  playhead.className = 'chart-playhead';
  const place = (): void => {
    const left = plot.valToPos(useRun.getState().timeMs / 1000, 'x');
    playhead.style.translate = `${Math.min(left, plot.bbox.width / uPlot.pxRatio)}px`;
  };
  (plot.hooks.draw ??= []).push(place);
  plot.over.addEventListener('click', ({ offsetX }) => seek(1000 * plot.posToVal(offsetX, 'x')));
  return useRun.subscribe(place);
}

export function Chart({ title, lines, series }: ChartProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const theme = useView((view) => view.theme);

  useEffect(() => {
    const element = host.current!;
    const chart = (plot.current = new uPlot(optionsFor(lines, element), undefined, element));
    const untie = tieToClock(chart);
    const resizer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: element.clientHeight - LEGEND_PX }),
    );
    resizer.observe(element);
    return () => {
      resizer.disconnect();
      untie();
      chart.destroy();
    };
  }, [lines, theme]);

  useEffect(() => {
    plot.current?.setData([series.seconds, ...lines.map(({ field }) => series[field])] as uPlot.AlignedData);
  }, [series, lines, theme]);

  return (
    <figure className="chart" aria-label={title}>
      <figcaption>{title}</figcaption>
      <div ref={host} className="chart-host" />
    </figure>
  );
}
