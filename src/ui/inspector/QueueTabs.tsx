import { Tabs } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { QueueBrowser } from '../events/QueueBrowser';
import { useRun } from '../store/runState';
import { QueueEffects } from './effects/QueueEffects';

/** Someone comparing several queues wants the same tab on each. */
let lastTab = 'design';

function rememberTab(tab: string): void {
  lastTab = tab;
}

/** `children` are the queue's own settings. */
export function QueueTabs({ name, children }: { readonly name: string; readonly children: ReactNode }): ReactElement {
  const [firstTab] = useState(lastTab);
  return (
    <Tabs.Root defaultValue={firstTab} onValueChange={rememberTab}>
      <Tabs.List className="inspector-tabs" aria-label="About this queue">
        <Tabs.Trigger value="design">Settings</Tabs.Trigger>
        <Tabs.Trigger value="effects">In effect</Tabs.Trigger>
        <Tabs.Trigger value="messages">
          Messages <MessageCount name={name} />
        </Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="design">{children}</Tabs.Content>
      <Tabs.Content value="effects">
        <div className="form-section stack">
          <QueueEffects name={name} />
        </div>
      </Tabs.Content>
      <Tabs.Content value="messages" className="form-section">
        <QueueBrowser queue={name} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function MessageCount({ name }: { readonly name: string }): ReactElement {
  const queue = useRun((run) => run.queues.get(name));
  return <span className="tab-count">{queue ? (queue.ready + queue.unacked).toLocaleString('en') : 0}</span>;
}
