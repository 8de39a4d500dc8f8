import { Plus, X } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { designNodes } from '../../scenario/designNodes';
import { formatDuration, parseDuration } from '../../scenario/duration';
import { splitNodeId, type NodeKind } from '../../scenario/graphIds';
import type { Check, CheckInput } from '../../scenario/schema/check';
import { useDocument } from '../store/document';
import { useRun } from '../store/runState';
import { Button } from '../widgets/Button';
import { Segmented } from '../widgets/Segmented';
import { plainOptions, Select, type Option } from '../widgets/Select';
import { TextInput } from '../widgets/TextInput';
import { addCheck } from './addCheck';

const KINDS: Option<Check['kind']>[] = [
  { value: 'reaches', label: 'Routing' },
  { value: 'queue', label: 'Queue count' },
  { value: 'lost', label: 'No loss' },
];
const COUNTS = plainOptions(['ready', 'unacked', 'received']);

function useOptions(kind: NodeKind): Option<string>[] {
  const scenario = useDocument((state) => state.scenario);
  return useMemo(
    () =>
      plainOptions(
        designNodes(scenario)
          .map(splitNodeId)
          .flatMap((node) => (node.kind === kind ? node.name : [])),
      ),
    [scenario, kind],
  );
}

/** The user's choice while it still exists, otherwise the first option. */
function useChoice(options: readonly Option<string>[]): [string, (value: string) => void] {
  const [chosen, choose] = useState<string | null>(null);
  return [(options.find(({ value }) => value === chosen) ?? options[0])?.value ?? '', choose];
}

function useMoment(): [text: string, input: ReactElement] {
  const [at, setAt] = useState(() => formatDuration(Math.ceil(useRun.getState().timeMs / 1000) * 1000 || 30_000));
  const invalid = parseDuration(at) === null;
  return [
    at,
    <TextInput
      key="at"
      className="check-short"
      aria-label="Moment"
      aria-invalid={invalid}
      value={at}
      onChange={setAt}
    />,
  ];
}

/** A string in place of the check says what is still wrong with the form. */
function CheckForm({ check, children }: { check: CheckInput | string; children: ReactNode }): ReactElement {
  const isReady = typeof check !== 'string';
  return (
    <form
      className="check-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady) addCheck(check);
      }}
    >
      {children}
      <Button small type="submit" icon={Plus} disabled={!isReady}>
        Add check
      </Button>
      <span className="muted" role="status">
        {!isReady && check}
      </span>
    </form>
  );
}

function ReachesForm(): ReactElement {
  const exchanges = [...useOptions('exchange'), { value: '', label: '(default)' }];
  const [exchange, setExchange] = useChoice(exchanges);
  const [key, setKey] = useState('');
  const [reaches, setReaches] = useState<string[]>([]);
  const queues = useOptions('queue');
  const others = useMemo(
    () => [
      { value: '', label: reaches.length > 0 ? 'and…' : 'no queue' },
      ...queues.filter(({ value }) => !reaches.includes(value)),
    ],
    [queues, reaches],
  );
  return (
    <CheckForm check={{ publish: { exchange, routing_key: key }, reaches }}>
      <Select mono aria-label="Exchange to check" options={exchanges} value={exchange} onChange={setExchange} />
      with key
      <TextInput mono aria-label="Key to check" value={key} onChange={setKey} />
      reaches exactly
      {reaches.map((queue) => (
        <Button
          key={queue}
          small
          icon={X}
          className="mono"
          aria-label={`Leave out ${queue}`}
          onClick={() => setReaches(reaches.filter((it) => it !== queue))}
        >
          {queue}
        </Button>
      ))}
      <Select
        aria-label="Expect a queue"
        options={others}
        value=""
        onChange={(queue) => setReaches([...reaches, queue])}
      />
    </CheckForm>
  );
}

const BAD_MOMENT = 'Write the moment as a duration, such as 30s or 5m.';

function QueueForm(): ReactElement {
  const queues = useOptions('queue');
  const [queue, setQueue] = useChoice(queues);
  const [at, moment] = useMoment();
  const [amount, setAmount] = useState('0');
  const [count, setCount] = useState<(typeof COUNTS)[number]['value']>('ready');
  const problem =
    (queues.length === 0 && 'The design has no queue yet.') ||
    (parseDuration(at) === null && BAD_MOMENT) ||
    (!/^\d{1,15}$/.test(amount) && 'The count must be a whole number.');
  return (
    <CheckForm check={problem || { at, queue, [count]: Number(amount) }}>
      At {moment}
      <Select mono aria-label="Queue to check" options={queues} value={queue} onChange={setQueue} />
      has
      <TextInput className="check-short" aria-label="Count" inputMode="numeric" value={amount} onChange={setAmount} />
      <Select aria-label="What is counted" options={COUNTS} value={count} onChange={setCount} />
    </CheckForm>
  );
}

function LostForm(): ReactElement {
  const [at, moment] = useMoment();
  return (
    <CheckForm check={parseDuration(at) === null ? BAD_MOMENT : { at, lost: 0 }}>Nothing is lost by {moment}</CheckForm>
  );
}

const FORMS = { reaches: ReachesForm, queue: QueueForm, lost: LostForm };

export function NewCheck(): ReactElement {
  const [kind, setKind] = useState<Check['kind']>('reaches');
  const KindForm = FORMS[kind];
  return (
    <div className="review-bar">
      <Segmented label="Kind of check" value={kind} options={KINDS} onChange={setKind} />
      <KindForm />
    </div>
  );
}
