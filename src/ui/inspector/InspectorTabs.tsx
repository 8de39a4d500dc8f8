import { Tabs } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';

interface Tab {
  readonly id: string;
  readonly title: ReactNode;
  readonly content: ReactNode;
}

interface InspectorTabsProps {
  readonly subject: 'queue' | 'client';
  /** These come after the settings. */
  readonly tabs: readonly Tab[];
  /** The node's own settings. */
  readonly children: ReactNode;
}

/** Someone comparing several nodes wants the same tab on each. */
const lastTabs = new Map<string, string>();

export function InspectorTabs({ subject, tabs, children }: InspectorTabsProps): ReactElement {
  const [firstTab] = useState(lastTabs.get(subject) ?? 'design');
  return (
    <Tabs.Root defaultValue={firstTab} onValueChange={(tab) => lastTabs.set(subject, tab)}>
      <Tabs.List className="inspector-tabs" aria-label={`About this ${subject}`}>
        <Tabs.Trigger value="design">Settings</Tabs.Trigger>
        {tabs.map(({ id, title }) => (
          <Tabs.Trigger key={id} value={id}>
            {title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content value="design">{children}</Tabs.Content>
      {tabs.map(({ id, content }) => (
        <Tabs.Content key={id} value={id}>
          <div className="form-section stack">{content}</div>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
