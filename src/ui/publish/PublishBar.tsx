import { Send } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import type { PublishInput } from '../../scenario/schema/publish';
import { Guarded } from '../app/Guarded';
import { onDemand } from '../app/onDemand';
import { useDocument } from '../store/document';
import { act } from '../store/run';
import { useRun } from '../store/runState';
import { Badge } from '../widgets/Badge';
import { Button } from '../widgets/Button';
import { Popover } from '../widgets/Popover';
import { Select } from '../widgets/Select';
import { TextInput } from '../widgets/TextInput';
import { ROUTING_KEY_ID, usePublishDraft } from './draft';
import './publish.css';
import { exchangesToOffer, keyToOffer, nodeToUse } from './suggestions';

const HeadersEditor = onDemand(async () => (await import('./DraftEditors')).HeadersEditor);
const OptionsEditor = onDemand(async () => (await import('./DraftEditors')).OptionsEditor);
const PublishPreview = onDemand(async () => (await import('../story/PublishPreview')).PublishPreview);

/** Leaves out what was never set, which keeps the script and the link short. */
function whatIsSet(fields: PublishInput): PublishInput {
  const isSet = (value: unknown): boolean => (value instanceof Map ? value.size > 0 : Boolean(value) || value === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isSet(value)));
}

interface ExtraProps {
  readonly label: string;
  readonly count: number;
  readonly children: ReactNode;
}

function Extra({ label, count, children }: ExtraProps): ReactElement {
  const trigger = (
    <Button variant="ghost" className="publish-extra">
      {label}
      {count > 0 && <Badge>{count}</Badge>}
    </Button>
  );
  return (
    <Popover label={label} side="top" widthPx={380} trigger={trigger}>
      <Guarded>{children}</Guarded>
    </Popover>
  );
}

export function PublishBar(): ReactElement {
  const scenario = useDocument((state) => state.scenario);
  const topology = useRun((run) => run.topology);
  const draft = usePublishDraft();
  const [composing, setComposing] = useState(false);

  const options = useMemo(
    () => exchangesToOffer(scenario, topology).map((name) => ({ value: name, label: name || '(default)' })),
    [scenario, topology],
  );
  const exchange = (options.find(({ value }) => value === draft.exchange) ?? options[0]!).value;
  const key = draft.routing_key ?? keyToOffer(scenario, exchange);
  const node = nodeToUse(scenario, topology, draft.node);
  const publish = useMemo(
    () => ({ exchange, ...whatIsSet({ ...draft, exchange, routing_key: key, node }) }),
    [draft, exchange, key, node],
  );
  const properties = whatIsSet({ ...draft, exchange: '', routing_key: '', headers: undefined });

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    usePublishDraft.setState({ routing_key: key });
    setComposing(false);
    void act({ publish });
  }

  const compose = (change: PublishInput): void => {
    usePublishDraft.setState(change);
    setComposing(true);
  };

  return (
    <form
      className="publish-bar floating"
      aria-label="Publish a message"
      onSubmit={send}
      onFocus={() => setComposing(true)}
      onBlur={() => setComposing(false)}
    >
      <Select
        mono
        className="publish-exchange"
        aria-label="Exchange"
        title="The exchange to publish to"
        value={exchange}
        options={options}
        onChange={(name) => compose({ exchange: name })}
      />
      <TextInput
        mono
        id={ROUTING_KEY_ID}
        className="publish-key"
        aria-label="Routing key"
        placeholder="routing key"
        value={key}
        onChange={(text) => compose({ routing_key: text })}
      />
      <div className="publish-preview">
        <Guarded>{topology && <PublishPreview publish={publish} lit={composing} />}</Guarded>
      </div>
      <Extra label="Headers" count={draft.headers?.size ?? 0}>
        <HeadersEditor />
      </Extra>
      <Extra label="Options" count={Object.keys(properties).length}>
        <OptionsEditor />
      </Extra>
      <Button type="submit" variant="primary" icon={Send}>
        Publish
      </Button>
    </form>
  );
}
