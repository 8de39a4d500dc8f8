import { memo, type ReactElement } from 'react';
import { useReadings } from './readings';

/** Where in a cluster a queue is served. With one node there is nothing to say. */
export const QueueHome = memo(function QueueHome({ name }: { readonly name: string }): ReactElement | null {
  const text = useReadings(({ run }) => {
    const node = run.queues.get(name)?.node;
    if (run.scenario?.nodes.length === 1 || node === undefined) return null;
    if (node === null) return 'no leader';
    return `${run.topology?.queues.get(name)?.type === 'classic' ? 'home' : 'leader'} ${node}`;
  });
  return text === null ? null : <span className="card-home truncate">{text}</span>;
});
