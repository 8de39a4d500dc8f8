import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { useRef, useState, type ComponentType, type ReactElement } from 'react';
import { ChecksCount, DiffCount, FindingsCount } from '../findings/tabCounts';
import { Totals } from '../ledger/Totals';
import { useDocument } from '../store/document';
import { openPanel, useView, type PanelId } from '../store/view';
import { Button, IconButton } from '../widgets/Button';
import { DockResizer, PANEL_HEIGHT } from './DockResizer';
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

export function Dock(): ReactElement {
  const open = useView((view) => view.panel);
  const opened = useDocument((state) => state.opened);
  const [height, setHeight] = useState(PANEL_HEIGHT.usual);
  const tabs = useRef<HTMLElement>(null);
  const panel = open && PANELS[open];
  const tall = height >= PANEL_HEIGHT.tall;

  function close(): void {
    tabs.current?.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    openPanel(null);
  }

  return (
    <footer className="dock">
      <div className="dock-bar row">
        <nav ref={tabs} className="dock-tabs" aria-label="Panels">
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
            onClick={() => setHeight(tall ? PANEL_HEIGHT.usual : PANEL_HEIGHT.tall)}
          />
        )}
        {panel && <IconButton small icon={X} label="Close the panel" onClick={close} />}
        {panel && <DockResizer height={height} onChange={setHeight} />}
      </div>
      {panel && (
        <section className="dock-panel" style={{ height: `${height}dvh` }} aria-label={panel.label}>
          {/* Filters and half-filled forms name the nodes of one document. */}
          <Guarded key={`${open} ${opened}`}>
            <panel.Content />
          </Guarded>
        </section>
      )}
    </footer>
  );
}
