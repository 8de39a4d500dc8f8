import { CircleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ConnectionsOf } from '../cluster/Connections';
import { useRun } from '../store/runState';
import { InspectorTabs } from './InspectorTabs';

interface ClientTabsProps {
  readonly kind: 'producer' | 'consumer';
  readonly name: string;
  readonly children: ReactNode;
}

const TROUBLED_STATES = new Set<string | undefined>(['blocked', 'disconnected', 'cancelled']);

/** Trouble comes and goes as the run plays, so it marks the tab and does not push the settings about. */
export function ClientTabs({ kind, name, children }: ClientTabsProps): ReactElement {
  const isTroubled = useRun((run) => {
    const client = run[`${kind}s`].get(name);
    return client?.problem !== undefined || TROUBLED_STATES.has(client?.state);
  });
  const title = (
    <>Connection {isTroubled && <CircleAlert className="tab-alert" role="img" aria-label="has trouble" />}</>
  );
  return (
    <InspectorTabs
      subject="client"
      tabs={[{ id: 'connection', title, content: <ConnectionsOf kind={kind} name={name} /> }]}
    >
      {children}
    </InspectorTabs>
  );
}
