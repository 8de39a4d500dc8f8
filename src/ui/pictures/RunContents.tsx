import type { ReactElement } from 'react';
import { DOT_RADIUS } from '../canvas/messages/Brush';
import { slotCount, slotOf } from '../canvas/messages/course';
import type { RunState } from '../store/runState';
import { keyColour } from '../widgets/keyColour';
import { runTexts } from './runTexts';
import type { Sheet } from './sheet';

/** What a still picture shows of one moment. */
export function RunContents({ sheet, run }: { readonly sheet: Sheet; readonly run: RunState }): ReactElement {
  const dots = [...sheet.diagram.nodes.values()].flatMap((node) => {
    const waiting = (node.kind === 'queue' && run.queues.get(node.name)?.head) || [];
    return waiting.slice(0, slotCount(node)).map((message, place) => ({ ...slotOf(node, place), message }));
  });
  return (
    <>
      {runTexts(sheet, run).map(({ text, colour, x, y }, index) => (
        <text key={index} x={x} y={y} fill={`var(--${colour})`}>
          {text}
        </text>
      ))}
      {dots.map(({ x, y, message }) => (
        <circle key={message.copy} cx={x} cy={y} r={DOT_RADIUS} fill={keyColour(message.routingKey)} />
      ))}
    </>
  );
}
