import type { Message } from '../../broker/message';
import { topicMatches } from '../../broker/routing/topicMatch';
import type { Figure } from '../../scenario/schema/lesson';
import type { Mark, Transcript } from './Transcript';

export function selects({ keys, bodies }: Figure, message: Message | null): boolean {
  if (!message) return true;
  return (
    (keys?.some((key) => topicMatches(key, message.routingKey)) ?? true) && (bodies?.includes(message.body) ?? true)
  );
}

/** By message, all that happened in the figure's place, whether or not the figure selects that message. */
export function marksByMessage(transcript: Transcript, figure: Figure): Map<Message | null, Mark[]> {
  const places = (['queue', 'consumer', 'reason'] as const).filter((place) => figure[place] !== undefined);
  const marks = transcript
    .marks(figure.measure === 'delay_ms' ? 'tried' : figure.measure)
    .filter((mark) => places.every((place) => figure[place] === mark[place]));
  return Map.groupBy(marks, ({ original }) => original);
}

/** The figure over several messages: their sum, or their shortest delay. Null for a delay that never came about. */
export function valueOf(figure: Figure, groups: readonly (readonly Mark[])[]): number | null {
  if (figure.measure !== 'delay_ms') return groups.reduce((sum, marks) => sum + marks.length, 0);
  const delays = groups
    .flatMap((tries) =>
      tries.slice(1).map(({ atMs }, index) => ({ attempt: index + 2, ms: atMs - tries[index]!.atMs })),
    )
    .filter(({ attempt }) => attempt === (figure.attempt ?? attempt));
  return delays.length === 0 ? null : delays.reduce((least, { ms }) => Math.min(least, ms), Infinity);
}

export function totalOf(figure: Figure, groups: ReadonlyMap<Message | null, readonly Mark[]>): number | null {
  return valueOf(
    figure,
    [...groups].flatMap(([message, marks]) => (selects(figure, message) ? [marks] : [])),
  );
}
