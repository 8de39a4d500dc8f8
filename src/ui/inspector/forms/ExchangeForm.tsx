import type { ReactElement } from 'react';
import { EXCHANGE_ARGUMENTS, EXCHANGE_TYPES } from '../../../scenario/help/knownKeys';
import type { JsonValue } from '../../../scenario/patch';
import type { Exchange } from '../../../scenario/schema/topology';
import { setField } from '../../../scenario/edits/setField';
import { ChoiceSetting, plainChoices } from '../controls/ChoiceSetting';
import { FlagSetting } from '../controls/FlagSetting';
import { Fold } from '../controls/Fold';
import type { Complaint } from '../controls/useDraft';
import type { Form } from '../Form';
import { tablePatches, withEntry } from '../table/tableChanges';
import { exchangeNames } from './exchangeChoices';
import { KeySetting } from './KeySetting';
import { OtherArguments } from './OtherArguments';

interface Props {
  readonly form: Form<Exchange>;
}

const DELAYED = 'x-delayed-message';

/** Each belongs to one plugin's type, and shows on others only while it is set. */
const PLUGIN_ARGUMENTS = [
  { name: 'x-delayed-type', type: DELAYED, label: 'Routes as' },
  { name: 'hash-header', type: 'x-consistent-hash', label: 'Hash a header' },
  { name: 'hash-property', type: 'x-consistent-hash', label: 'Hash a property' },
] as const;

export function ExchangeForm({ form }: Props): ReactElement {
  const shared = form.sharedFields();

  /** A delayed exchange is refused without a type to route by, so it keeps the one that it had. */
  function setType(type: JsonValue | undefined): Complaint {
    return form.edit(({ path, value }) => {
      const routesBy = EXCHANGE_ARGUMENTS['x-delayed-type'].values!.includes(value.type) ? value.type : 'direct';
      const foreign = new Set<string>(PLUGIN_ARGUMENTS.flatMap((key) => (key.type === type ? [] : key.name)));
      const kept = new Map([...value.arguments].filter(([name]) => !foreign.has(name)));
      const table = type === DELAYED ? withEntry(kept, 'x-delayed-type', routesBy) : kept;
      return [...setField([...path, 'type'], type), ...tablePatches([...path, 'arguments'], value.arguments, table)];
    });
  }

  return (
    <>
      <div className="form-section stack">
        <ChoiceSetting
          label="Type"
          setting={{ ...form.field('type'), write: setType }}
          choices={plainChoices(EXCHANGE_TYPES)}
        />
        {PLUGIN_ARGUMENTS.map(({ name, type, label }) => {
          const setting = form.entry('arguments', name);
          const shown = shared.type === type || setting.value !== undefined;
          return shown && <KeySetting key={name} label={label} known={EXCHANGE_ARGUMENTS[name]} setting={setting} />;
        })}
        <AlternateSetting form={form} />
      </div>
      <Fold
        title="Lifetime and access"
        gist={[
          shared.durable === false && 'transient',
          shared.auto_delete && 'auto-delete',
          shared.internal && 'internal',
        ]}
      >
        <FlagSetting label="Durable" byDefault setting={form.field('durable')} />
        <FlagSetting label="Auto-delete" setting={form.field('auto_delete')} />
        <FlagSetting label="Internal" setting={form.field('internal')} />
      </Fold>
      <OtherArguments setting={form.field('arguments')} known={EXCHANGE_ARGUMENTS} />
    </>
  );
}

export function AlternateSetting({ form }: Props): ReactElement {
  const own = new Set(form.targets.map(({ value }) => value.name));
  const others = exchangeNames(form.scenario).filter((name) => !own.has(name));
  return (
    <KeySetting
      label="Alternate exchange"
      known={EXCHANGE_ARGUMENTS['alternate-exchange']}
      setting={form.entry('arguments', 'alternate-exchange')}
      choices={[[undefined, 'none'], ...plainChoices(others)]}
    />
  );
}
