import type { Point } from '../canvas/diagram/rect';
import { unusualState } from '../canvas/nodes/liveState';
import type { RunState } from '../store/runState';
import type { Sheet } from './sheet';

export interface RunText extends Point {
  readonly text: string;
  readonly colour: 'muted' | 'warn';
}

/** The words that change as a run goes on: each queue's counters, and above a node its instances or its trouble. */
export function runTexts({ diagram }: Sheet, run: RunState): RunText[] {
  return [...diagram.nodes.values()].flatMap((node) => {
    const texts: RunText[] = [];
    const x = node.x + 11;
    const queue = node.kind === 'queue' && run.queues.get(node.name);
    if (queue) {
      const text = `${queue.ready} ready · ${queue.unacked} unacked`;
      texts.push({ text, colour: 'muted', x, y: node.y + node.height - 9 });
    }
    const state = unusualState(run, node);
    const instances = (node.kind === 'consumer' && run.consumers.get(node.name)?.instances) || 1;
    if (state || instances > 1) {
      texts.push({ text: state ?? `${instances} instances`, colour: state ? 'warn' : 'muted', x, y: node.y - 5 });
    }
    return texts;
  });
}
