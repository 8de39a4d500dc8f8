import type { ReactElement } from 'react';
import { formatDuration } from '../../../scenario/duration';
import { HELP } from '../../../scenario/help/fieldHelp';
import { LIMITS } from '../../../scenario/limits';
import type { Producer } from '../../../scenario/schema/producer';
import { Checkbox } from '../../widgets/Checkbox';
import { Segmented } from '../../widgets/Segmented';
import { FlagSetting } from '../controls/FlagSetting';
import { Fold } from '../controls/Fold';
import { NamesSetting } from '../controls/NamesSetting';
import { COUNT, DURATION, INTERVAL, TEXT, positiveNumber, wholeNumber } from '../controls/notations';
import { TextSetting } from '../controls/TextSetting';
import type { Form } from '../Form';
import { TableSetting } from '../table/TableSetting';
import { exchangeNames } from './exchangeChoices';
import { PropertySettings } from './MessageProperties';
import { ConnectionSetting, NodeSetting } from './placement';

interface Props {
  readonly form: Form<Producer>;
}

const PACES = {
  once: { label: 'Once', fields: { rate: undefined, every: undefined, random: undefined } },
  rate: { label: 'At a rate', fields: { rate: 1, every: undefined } },
  every: { label: 'At intervals', fields: { rate: undefined, every: '5s' } },
} as const;

type Pace = keyof typeof PACES;

const PACE_OPTIONS = (Object.keys(PACES) as Pace[]).map((value) => ({ value, label: PACES[value].label }));

export function ProducerForm({ form }: Props): ReactElement {
  const { scenario } = form;
  const shared = form.sharedFields();
  return (
    <>
      <div className="form-section stack">
        <TextSetting label="Key" size="line" placeholder="empty" setting={form.field('routing_key')} notation={TEXT} />
        <PaceSettings form={form} />
      </div>
      <Fold title="Sends to" gist={[...(shared.exchanges ?? []), ...(shared.queues ?? [])]}>
        <NamesSetting
          label="Exchanges"
          noun="exchange"
          setting={form.field('exchanges')}
          candidates={exchangeNames(scenario)}
        />
        <NamesSetting
          label="Queues"
          noun="queue"
          setting={form.field('queues')}
          candidates={scenario.queues.map(({ name }) => name)}
        />
      </Fold>
      <Fold title="Message headers" gist={[...(shared.headers?.keys() ?? [])]}>
        <TableSetting label="Headers" noun="header" setting={form.field('headers')} />
      </Fold>
      <Fold
        title="Body and properties"
        gist={[
          shared.expiration !== undefined && 'expires',
          shared.priority !== undefined && `priority ${shared.priority}`,
          shared.persistent && 'persistent',
          shared.mandatory && 'mandatory',
        ]}
      >
        <PropertySettings property={(key) => form.field(key)} />
      </Fold>
      <Fold
        title="Start and stop"
        gist={[
          Boolean(shared.start) && `from ${formatDuration(shared.start!)}`,
          shared.stop !== undefined && `until ${formatDuration(shared.stop)}`,
          shared.count !== undefined && `${shared.count} in all`,
        ]}
      >
        <TextSetting label="Start at" setting={form.field('start')} notation={DURATION} />
        <TextSetting label="Stop at" placeholder="never" setting={form.field('stop')} notation={DURATION} />
        <TextSetting label="Messages in all" placeholder="no limit" setting={form.field('count')} notation={COUNT} />
      </Fold>
      <Fold title="Confirms" gist={[shared.confirms && 'on', shared.resend && 'resends']}>
        <ConfirmSettings form={form} />
      </Fold>
      <Fold title="Where it connects" gist={[shared.connection, shared.node]}>
        <ConnectionSetting setting={form.field('connection')} />
        <NodeSetting setting={form.field('node')} nodes={scenario.nodes} />
      </Fold>
    </>
  );
}

function PaceSettings({ form }: Props): ReactElement {
  const pace = form.shared(({ rate, every }): Pace => (rate ? 'rate' : every ? 'every' : 'once'));
  const choose = (next: Pace | ''): void => {
    if (next && next !== pace) form.write(PACES[next].fields);
  };
  return (
    <>
      <Segmented<Pace | ''> label="Sends" value={pace ?? ''} options={PACE_OPTIONS} onChange={choose} />
      {pace === 'rate' && (
        <TextSetting
          label="Rate"
          setting={{ ...form.field('rate'), help: 'How many sends a second.' }}
          notation={positiveNumber(LIMITS.producerRate)}
        />
      )}
      {pace === 'every' && <TextSetting label="Every" setting={form.field('every')} notation={INTERVAL} />}
      <TextSetting label="Burst size" setting={form.field('burst')} notation={wholeNumber(1, LIMITS.producerBurst)} />
      {pace !== 'once' && <FlagSetting label="At random moments" setting={form.field('random')} />}
    </>
  );
}

function ConfirmSettings({ form }: Props): ReactElement {
  const resends = form.shared(({ resend }) => resend !== undefined) ?? false;
  const resend = form.part('resend', HELP.resend);
  return (
    <>
      <Checkbox
        label="Wait for confirms"
        help={HELP.producer.confirms}
        checked={form.shared(({ confirms }) => confirms) ?? false}
        onChange={(on) => form.write(on ? { confirms: true } : { confirms: undefined, resend: undefined })}
      />
      <Checkbox
        label="Send again on failure"
        help={HELP.producer.resend}
        checked={resends}
        onChange={(on) => form.write(on ? { confirms: true, resend: { timeout: '5s' } } : { resend: undefined })}
      />
      {resends && (
        <div className="dependent stack">
          <FlagSetting label="After a nack" byDefault setting={resend.field('on_nack')} />
          <TextSetting
            label="After a silence of"
            placeholder="never"
            setting={resend.field('timeout')}
            notation={INTERVAL}
          />
        </div>
      )}
    </>
  );
}
