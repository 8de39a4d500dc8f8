import type { ReactElement } from 'react';
import { nodeId } from '../../../scenario/graphIds';
import { QUEUE_ARGUMENTS, type KnownKey } from '../../../scenario/help/knownKeys';
import type { Queue } from '../../../scenario/schema/topology';
import { Segmented } from '../../widgets/Segmented';
import { plainOptions } from '../../widgets/Select';
import { FlagSetting } from '../controls/FlagSetting';
import { Fold } from '../controls/Fold';
import { useInherited } from '../effects/useInherited';
import type { Form } from '../Form';
import { withEntry } from '../table/tableChanges';
import { exchangeChoices } from './exchangeChoices';
import { KeySetting, printKey } from './KeySetting';
import { OtherArguments } from './OtherArguments';
import { NodeSetting } from './placement';

type Argument = keyof typeof QUEUE_ARGUMENTS;

interface Props {
  readonly form: Form<Queue>;
  /** What policies give the queue, in words, by argument. */
  readonly inherited?: ReadonlyMap<string, string>;
}

interface Control {
  readonly label: string;
  readonly unset?: string;
  /** The queue types that have it; by default all. */
  readonly types?: readonly string[];
}

const QUEUES = ['classic', 'quorum'];

const CONTROLS = {
  'x-message-ttl': { label: 'Message TTL', unset: 'for ever', types: QUEUES },
  'x-max-length': { label: 'Max length', unset: 'no limit', types: QUEUES },
  'x-max-length-bytes': { label: 'Max bytes', unset: 'no limit' },
  'x-overflow': { label: 'Overflow', unset: 'default', types: QUEUES },
  'x-dead-letter-exchange': { label: 'Dead-letter exchange', unset: 'none', types: QUEUES },
  'x-dead-letter-routing-key': { label: 'Dead-letter key', unset: 'their own', types: QUEUES },
  'x-dead-letter-strategy': { label: 'Dead-letter strategy', unset: 'default', types: ['quorum'] },
  'x-delivery-limit': { label: 'Delivery limit', unset: '20', types: ['quorum'] },
  'x-max-priority': { label: 'Max priority', unset: 'no priorities', types: ['classic'] },
  'x-single-active-consumer': { label: 'Single active consumer', types: QUEUES },
  'x-consumer-timeout': { label: 'Consumer timeout', unset: '30m' },
  'x-expires': { label: 'Expires when unused', unset: 'never', types: QUEUES },
  'x-quorum-initial-group-size': { label: 'Replicas', unset: '3', types: ['quorum'] },
  'x-initial-cluster-size': { label: 'Stream replicas', types: ['stream'] },
  'x-queue-leader-locator': { label: 'Leader locator' },
  'x-queue-mode': { label: 'Queue mode', types: ['classic'] },
  'x-queue-version': { label: 'Queue version', types: ['classic'] },
  'x-max-age': { label: 'Max age', unset: 'for ever', types: ['stream'] },
  'x-stream-max-segment-size-bytes': { label: 'Segment size', types: ['stream'] },
  'x-stream-filter-size-bytes': { label: 'Filter size', types: ['stream'] },
} satisfies Record<Exclude<Argument, 'x-queue-type'>, Control>;

type Controlled = keyof typeof CONTROLS;

const TYPE = QUEUE_ARGUMENTS['x-queue-type'];
const TYPE_OPTIONS = plainOptions(TYPE.values!);

const OVERFLOW: Controlled[] = ['x-overflow', 'x-max-length-bytes'];
const DELIVERY: Controlled[] = [
  'x-max-priority',
  'x-single-active-consumer',
  'x-consumer-timeout',
  'x-dead-letter-strategy',
];
const STORAGE: Controlled[] = [
  'x-quorum-initial-group-size',
  'x-initial-cluster-size',
  'x-queue-leader-locator',
  'x-queue-mode',
  'x-queue-version',
  'x-stream-max-segment-size-bytes',
  'x-stream-filter-size-bytes',
];

function typeOf(form: Form<Queue>): string | undefined {
  return form.shared((queue) => printKey(queue.arguments.get('x-queue-type') ?? 'classic', TYPE));
}

export function QueueForm({ form }: Pick<Props, 'form'>): ReactElement {
  const name = form.shared((queue) => queue.name);
  const props = { form, inherited: useInherited(name === undefined ? null : nodeId('queue', name)) };
  const shared = form.sharedFields();
  const gist = (names: readonly Controlled[]): (string | false)[] =>
    names.map((name) => form.entry('arguments', name).value !== undefined && CONTROLS[name].label.toLowerCase());
  return (
    <>
      <div className="form-section stack">
        <div className="field">
          <Segmented
            label="Queue type"
            value={typeOf(form) ?? ''}
            options={TYPE_OPTIONS}
            onChange={(type) => form.entry('arguments', 'x-queue-type').write(type === 'classic' ? undefined : type)}
          />
          <p className="field-help">{TYPE.help}</p>
        </div>
        <Arguments {...props} names={['x-message-ttl', 'x-max-length', 'x-delivery-limit', 'x-max-age']} />
        <DeadLetterSettings {...props} />
      </div>
      <Fold title="When it is full" gist={gist(OVERFLOW)}>
        <Arguments {...props} names={OVERFLOW} />
      </Fold>
      <Fold title="Delivery" gist={gist(DELIVERY)}>
        <Arguments {...props} names={DELIVERY} />
      </Fold>
      <Fold
        title="Lifetime"
        gist={[
          shared.durable === false && 'transient',
          shared.auto_delete && 'auto-delete',
          shared.exclusive && 'exclusive',
          ...gist(['x-expires']),
        ]}
      >
        <FlagSetting label="Durable" byDefault setting={form.field('durable')} />
        <FlagSetting label="Auto-delete" setting={form.field('auto_delete')} />
        <FlagSetting label="Exclusive" setting={form.field('exclusive')} />
        <Arguments {...props} names={['x-expires']} />
      </Fold>
      <Fold title="Storage" gist={[shared.node, ...gist(STORAGE)]}>
        <NodeSetting setting={form.field('node')} nodes={form.scenario.nodes} unset="the first" />
        <Arguments {...props} names={STORAGE} />
      </Fold>
      <OtherArguments setting={form.field('arguments')} known={QUEUE_ARGUMENTS} />
    </>
  );
}

export function DeadLetterSettings(props: Props): ReactElement {
  const { form, inherited } = props;
  const [exchange, key] = ['x-dead-letter-exchange', 'x-dead-letter-routing-key'] as const;
  const setting = form.entry('arguments', exchange);
  const isSet = (name: Argument): boolean => form.targets.some(({ value }) => value.arguments.has(name));
  // RabbitMQ refuses a dead-letter key that has no exchange.
  const clear = (): string | undefined =>
    form.editTable('arguments', (table) => withEntry(withEntry(table, exchange, undefined), key, undefined));
  return (
    <>
      {(typeOf(form) !== 'stream' || isSet(exchange)) && (
        <KeySetting
          label={CONTROLS[exchange].label}
          known={QUEUE_ARGUMENTS[exchange]}
          setting={{ ...setting, write: (value) => (value === undefined ? clear() : setting.write(value)) }}
          choices={exchangeChoices(form.scenario, inherited?.get(exchange) ?? CONTROLS[exchange].unset)}
        />
      )}
      {(isSet(exchange) || isSet(key)) && <Arguments {...props} names={[key]} />}
    </>
  );
}

/** An argument that this type of queue lacks still shows while it is set, so that it can be taken out. */
function Arguments({ form, inherited, names }: Props & { readonly names: readonly Controlled[] }): ReactElement[] {
  const type = typeOf(form);
  return names.flatMap((name) => {
    const { label, unset, types }: Control = CONTROLS[name];
    const known: KnownKey = QUEUE_ARGUMENTS[name];
    const setting = form.entry('arguments', name);
    const fits = !types || types.includes(type ?? 'classic');
    if (!fits && setting.value === undefined && !setting.mixed) return [];
    const byPolicy = inherited?.get(name);
    const help = byPolicy && setting.value !== undefined ? `Overruled: ${byPolicy}. ${known.help}` : known.help;
    return (
      <KeySetting key={name} label={label} unset={byPolicy ?? unset} known={{ ...known, help }} setting={setting} />
    );
  });
}
