import type { ReactElement, ReactNode } from 'react';
import { QueueBrowser } from '../events/QueueBrowser';
import { useRun } from '../store/runState';
import { QueueEffects } from './effects/QueueEffects';
import { InspectorTabs } from './InspectorTabs';

export function QueueTabs({ name, children }: { readonly name: string; readonly children: ReactNode }): ReactElement {
  const tabs = [
    { id: 'effects', title: 'In effect', content: <QueueEffects name={name} /> },
    { id: 'messages', title: <MessagesTitle name={name} />, content: <QueueBrowser queue={name} /> },
  ];
  return (
    <InspectorTabs subject="queue" tabs={tabs}>
      {children}
    </InspectorTabs>
  );
}

function MessagesTitle({ name }: { readonly name: string }): ReactElement {
  const queue = useRun((run) => run.queues.get(name));
  return (
    <>
      Messages <span className="tab-count">{queue ? (queue.ready + queue.unacked).toLocaleString('en') : 0}</span>
    </>
  );
}
