import { useMemo, useState, type ReactElement } from 'react';
import { designNodes } from '../../scenario/designNodes';
import { splitNodeId, type NodeId } from '../../scenario/graphIds';
import type { LogFilter, LogKind } from '../../worker/log/logFilter';
import { useDocument } from '../store/document';
import { Button } from '../widgets/Button';
import { Select, type Option } from '../widgets/Select';
import { TextInput } from '../widgets/TextInput';
import { EventList } from './EventList';

const KIND_LABELS: Record<LogKind | '', string> = {
  '': 'All kinds',
  publish: 'Publishes',
  route: 'Routing',
  deliver: 'Deliveries',
  ack: 'Acks',
  requeue: 'Requeues',
  death: 'Deaths',
  drop: 'Drops',
  confirm: 'Confirms and returns',
  client: 'Channels',
  action: 'Actions',
  topology: 'Topology',
  cluster: 'Cluster',
};

const KIND_OPTIONS = Object.entries(KIND_LABELS).map(([value, label]) => ({ value, label })) as Option<LogKind | ''>[];

const NO_FILTER = { text: '', message: '', node: '' as NodeId | '', kind: '' as LogKind | '' };

function useNodeOptions(): Option<NodeId | ''>[] {
  const scenario = useDocument((state) => state.scenario);
  return useMemo(() => {
    const nodes = designNodes(scenario).map((id) => ({ id, ...splitNodeId(id) }));
    const options = nodes
      .filter(({ kind }) => kind !== 'note')
      .map(({ id, kind, name }) => ({ value: id, label: `${name} (${kind})` }));
    return [{ value: '', label: 'All nodes' }, ...options];
  }, [scenario]);
}

export function EventsPanel(): ReactElement {
  const [form, setForm] = useState(NO_FILTER);
  const nodeOptions = useNodeOptions();
  if (!nodeOptions.some(({ value }) => value === form.node)) setForm({ ...form, node: '' });
  const filtered = Object.values(form).some(Boolean);
  const filter = useMemo<LogFilter>(
    () => ({
      text: form.text.trim(),
      message: form.message ? Number(form.message) : undefined,
      node: form.node || undefined,
      kind: form.kind || undefined,
    }),
    [form],
  );

  return (
    <div className="events-panel">
      <div className="events-filters row" role="search" aria-label="Filter the events">
        <TextInput
          aria-label="Text"
          placeholder="Search"
          value={form.text}
          onChange={(text) => setForm({ ...form, text })}
        />
        <TextInput
          className="events-message"
          aria-label="Message number"
          placeholder="Message #"
          inputMode="numeric"
          value={form.message}
          onChange={(text) => setForm({ ...form, message: text.replace(/\D/g, '') })}
        />
        <Select
          aria-label="Node"
          value={form.node}
          options={nodeOptions}
          onChange={(node) => setForm({ ...form, node })}
        />
        <Select
          aria-label="Kind"
          value={form.kind}
          options={KIND_OPTIONS}
          onChange={(kind) => setForm({ ...form, kind })}
        />
        {filtered && (
          <Button variant="ghost" onClick={() => setForm(NO_FILTER)}>
            Clear
          </Button>
        )}
      </div>
      <EventList
        key={JSON.stringify(filter)}
        label="Events, newest first"
        filter={filter}
        whenEmpty={
          filtered ? 'No event so far matches.' : 'Nothing has happened yet. Publish a message, or press play.'
        }
      />
    </div>
  );
}
