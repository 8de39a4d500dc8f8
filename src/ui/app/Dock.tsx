import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { ChecksCount, DiffCount, FindingsCount } from '../findings/tabCounts';
import { useShownRun } from '../store/shownRun';
import { openPanel, useView, type PanelId } from '../store/view';
import { Button, IconButton } from '../widgets/Button';
import { Guarded } from './Guarded';
import { onDemand } from './onDemand';

interface Panel {
  readonly label: string;
  readonly Content: ComponentType;
  readonly Count?: ComponentType;
}

const PANELS: Record<PanelId, Panel> = {
  events: { label: 'Events', Content: onDemand(async () => (await import('../events/EventsPanel')).EventsPanel) },
  charts: { label: 'Charts', Content: onDemand(async () => (await import('../charts/ChartsPanel')).ChartsPanel) },
  ledger: { label: 'Ledger', Content: onDemand(async () => (await import('../ledger/LedgerPanel')).LedgerPanel) },
  policies: {
    label: 'Policies',
    Content: onDemand(async () => (await import('../policies/PoliciesPanel')).PoliciesPanel),
  },
  findings: {
    label: 'Findings',
    Content: onDemand(async () => (await import('../findings/FindingsPanel')).FindingsPanel),
    Count: FindingsCount,
  },
  checks: {
    label: 'Checks',
    Content: onDemand(async () => (await import('../checks/ChecksPanel')).ChecksPanel),
    Count: ChecksCount,
  },
  diff: {
    label: 'Diff',
    Content: onDemand(async () => (await import('../diff/DiffPanel')).DiffPanel),
    Count: DiffCount,
  },
  cluster: { label: 'Failures', Content: onDemand(async () => (await import('../cluster/ClusterPanel')).ClusterPanel) },
  console: { label: 'Console', Content: onDemand(async () => (await import('../console/ConsolePanel')).ConsolePanel) },
};

function Totals(): ReactElement {
  const text = useShownRun(({ totals }) => {
    const figures = {
      published: totals.published,
      unroutable: totals.unroutable,
      ...(totals.refused > 0 && { refused: totals.refused }),
      'dead-lettered': totals.deadLettered,
      lost: totals.lost,
    };
    return Object.entries(figures)
      .map(([name, count]) => `${count.toLocaleString('en')} ${name}`)
      .join(' · ');
  });
  return (
    <Button variant="ghost" small className="totals" title="Open the ledger" onClick={() => openPanel('ledger')}>
      {text}
    </Button>
  );
}

export function Dock(): ReactElement {
  const open = useView((view) => view.panel);
  const [tall, setTall] = useState(false);
  const panel = open && PANELS[open];
  return (
    <footer className="dock">
      <div className="dock-bar row">
        <nav className="dock-tabs" aria-label="Panels">
          {(Object.entries(PANELS) as [PanelId, Panel][]).map(([id, { label, Count }]) => (
            <Button
              key={id}
              variant="ghost"
              small
              aria-expanded={id === open}
              onClick={() => openPanel(id === open ? null : id)}
            >
              {label}
              {Count && <Count />}
            </Button>
          ))}
        </nav>
        <Totals />
        {panel && (
          <IconButton
            small
            icon={tall ? ChevronDown : ChevronUp}
            label={tall ? 'Shorter panel' : 'Taller panel'}
            onClick={() => setTall(!tall)}
          />
        )}
        {panel && <IconButton small icon={X} label="Close the panel" onClick={() => openPanel(null)} />}
      </div>
      {panel && (
        <section className={`dock-panel ${tall ? 'tall' : ''}`} aria-label={panel.label}>
          <Guarded key={open}>
            <panel.Content />
          </Guarded>
        </section>
      )}
    </footer>
  );
}
