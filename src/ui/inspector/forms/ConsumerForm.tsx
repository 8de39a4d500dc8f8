import type { ReactElement } from 'react';
import { formatDuration } from '../../../scenario/duration';
import { LIMITS } from '../../../scenario/limits';
import type { Consumer } from '../../../scenario/schema/consumer';
import { ChoiceSetting } from '../controls/ChoiceSetting';
import { FlagSetting } from '../controls/FlagSetting';
import { Fold } from '../controls/Fold';
import { NamesSetting } from '../controls/NamesSetting';
import { DURATION, DURATION_OR_RANGE, INTERVAL, WHOLE_NUMBER, wholeNumber, type Notation } from '../controls/notations';
import { TextSetting } from '../controls/TextSetting';
import type { Form } from '../Form';
import { RulesEditor } from '../rules/RulesEditor';
import { ConnectionSetting, NodeSetting } from './placement';
import { SpringSettings } from './SpringSettings';

const ACK_MODES = [
  ['manual', 'manual'],
  ['auto', 'automatic'],
] as const;

const RECONNECT: Notation<number | false> = {
  print: (afterMs) => (afterMs === false ? 'never' : formatDuration(afterMs)),
  parse(text) {
    const parsed = text.trim() === 'never' ? { value: false } : INTERVAL.parse(text);
    return 'error' in parsed ? { error: 'Type a time such as 5s, or "never".' } : parsed;
  },
};

export function ConsumerForm({ form }: { readonly form: Form<Consumer> }): ReactElement {
  const { scenario } = form;
  const shared = form.sharedFields();
  return (
    <>
      <div className="form-section stack">
        <TextSetting label="Processing time" setting={form.field('processing_time')} notation={DURATION_OR_RANGE} />
        <TextSetting
          label="Instances"
          setting={form.field('instances')}
          notation={wholeNumber(0, LIMITS.consumerInstances)}
        />
        <TextSetting label="Prefetch" setting={form.field('prefetch')} notation={wholeNumber(0, 65_535)} />
        {!shared.spring && <ChoiceSetting label="Ack mode" setting={form.field('ack')} choices={ACK_MODES} />}
      </div>
      {form.targets.length === 1 && <RulesEditor consumer={form} />}
      <Fold title="Reads from" gist={shared.queues}>
        <NamesSetting
          label="Queues"
          noun="queue"
          setting={form.field('queues')}
          candidates={scenario.queues.map(({ name }) => name)}
        />
      </Fold>
      <Fold title="Spring AMQP" gist={[shared.spring?.acknowledge_mode, shared.spring?.retry && 'retries']}>
        <SpringSettings consumer={form} />
      </Fold>
      <Fold
        title="Among other consumers"
        gist={[Boolean(shared.priority) && `priority ${shared.priority}`, shared.exclusive && 'exclusive']}
      >
        <TextSetting label="Priority" setting={form.field('priority')} notation={WHOLE_NUMBER} />
        <FlagSetting label="Exclusive" setting={form.field('exclusive')} />
      </Fold>
      <Fold
        title="Where it connects"
        gist={[shared.connection, shared.node, Boolean(shared.start) && `from ${formatDuration(shared.start!)}`]}
      >
        <TextSetting label="Start at" setting={form.field('start')} notation={DURATION} />
        <TextSetting label="Reconnect after" setting={form.field('reconnect')} notation={RECONNECT} />
        <ConnectionSetting setting={form.field('connection')} />
        <NodeSetting setting={form.field('node')} nodes={scenario.nodes} />
      </Fold>
    </>
  );
}
