import type { ReactElement } from 'react';
import { HELP } from '../../../scenario/help/fieldHelp';
import type { Consumer, Spring } from '../../../scenario/schema/consumer';
import { Checkbox } from '../../widgets/Checkbox';
import { ChoiceSetting, plainChoices } from '../controls/ChoiceSetting';
import { FlagSetting } from '../controls/FlagSetting';
import { DURATION, TEXT, wholeNumber } from '../controls/notations';
import { TextSetting } from '../controls/TextSetting';
import type { Form } from '../Form';
import { exchangeChoices } from './exchangeChoices';

const SPRING_PREFETCH = 250;

const RECOVERERS = [
  ['reject', 'RejectAndDontRequeueRecoverer'],
  ['republish', 'RepublishMessageRecoverer'],
  ['requeue', 'ImmediateRequeueMessageRecoverer'],
  ['none', 'None: log it and ack'],
] as const;

export function SpringSettings({ consumer }: { readonly consumer: Form<Consumer> }): ReactElement {
  const isListener = consumer.shared(({ spring }) => spring !== undefined) ?? false;
  const spring = consumer.part('spring', HELP.spring);

  function turnOn(): void {
    const untouched = consumer.shared(({ prefetch }) => prefetch) === 1;
    consumer.write({ spring: { acknowledge_mode: 'AUTO' }, ...(untouched && { prefetch: SPRING_PREFETCH }) });
  }

  return (
    <>
      <Checkbox
        label="Behave as a Spring listener"
        help={HELP.consumer.spring}
        checked={isListener}
        onChange={(on) => (on ? turnOn() : consumer.write({ spring: undefined }))}
      />
      {isListener && (
        <>
          <ChoiceSetting
            label="Acknowledge mode"
            setting={spring.field('acknowledge_mode')}
            choices={plainChoices(['AUTO', 'MANUAL', 'NONE'])}
          />
          <FlagSetting label="defaultRequeueRejected" byDefault setting={spring.field('default_requeue_rejected')} />
          <RetrySettings spring={spring} />
        </>
      )}
    </>
  );
}

function RetrySettings({ spring }: { readonly spring: Form<Spring> }): ReactElement {
  const retries = spring.shared(({ retry }) => retry !== undefined) ?? false;
  const retry = spring.part('retry', HELP.retry);
  return (
    <>
      <Checkbox
        label="Retry"
        help={HELP.spring.retry}
        checked={retries}
        onChange={(on) => spring.write({ retry: on ? { max_attempts: 3 } : undefined })}
      />
      {retries && (
        <div className="dependent stack">
          <TextSetting label="Attempts" setting={retry.field('max_attempts')} notation={wholeNumber(1, 1000)} />
          <TextSetting label="Back-off" setting={retry.field('backoff')} notation={DURATION} />
          <FlagSetting label="Stateful" setting={retry.field('stateful')} />
          <ChoiceSetting label="Recoverer" size="line" setting={retry.field('recoverer')} choices={RECOVERERS} />
          {retry.field('recoverer').value === 'republish' && (
            <>
              <ChoiceSetting
                label="Error exchange"
                setting={retry.field('exchange')}
                choices={exchangeChoices(spring.scenario, 'not set')}
              />
              <TextSetting
                label="Error key"
                placeholder="error.<key>"
                setting={retry.field('routing_key')}
                notation={TEXT}
              />
            </>
          )}
        </div>
      )}
    </>
  );
}
