import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { FieldValue } from '../../scenario/fieldValue';
import { APPLY_TO, OPERATOR_POLICY_KEYS, POLICY_KEYS, type KnownKey } from '../../scenario/help/knownKeys';
import type { Policy } from '../../scenario/schema/topology';
import { ChoiceSetting, plainChoices } from '../inspector/controls/ChoiceSetting';
import { Fold } from '../inspector/controls/Fold';
import { TEXT, WHOLE_NUMBER } from '../inspector/controls/notations';
import type { Setting } from '../inspector/controls/Setting';
import { TextSetting } from '../inspector/controls/TextSetting';
import type { Complaint } from '../inspector/controls/useDraft';
import type { Form } from '../inspector/Form';
import { exchangeChoices } from '../inspector/forms/exchangeChoices';
import { KeySetting } from '../inspector/forms/KeySetting';
import { TableSetting } from '../inspector/table/TableSetting';
import { Button, IconButton } from '../widgets/Button';
import { Menu, MenuItem } from '../widgets/Menu';

interface PolicyFormProps {
  readonly form: Form<Policy>;
  readonly operator: boolean;
  readonly rename: (name: string) => Complaint;
  readonly focusPattern?: boolean;
  /** Undefined once the box is left. */
  readonly onTypePattern?: (text: string | undefined) => void;
  /** Further buttons, beside "Add key". */
  readonly children?: ReactNode;
}

const KEYS = new Map<string, KnownKey>(Object.entries(POLICY_KEYS));
const WITH_CONTROL = new Set(KEYS.keys());

/** Values that RabbitMQ accepts, so that a key just added does not get its policy refused. */
const STARTING_VALUES = new Map<string, FieldValue>([
  ['message-ttl', 60_000],
  ['expires', 1_800_000],
  ['consumer-timeout', 1_800_000],
  ['max-length-bytes', 1_000_000],
  ['delivery-limit', 5],
  ['queue-version', 2],
  ['max-age', '7D'],
  ['stream-max-segment-size-bytes', 500_000_000],
  ['stream-filter-size-bytes', 16],
  ['initial-cluster-size', 3],
  ['target-group-size', 3],
]);

function startingValue(key: string): FieldValue {
  const { type, values } = KEYS.get(key)!;
  return STARTING_VALUES.get(key) ?? values?.[0] ?? (type === 'integer' ? 1000 : '');
}

/** A policy has to have these, so an empty box is empty text. */
function required(setting: Setting<string>, write: (text: string) => Complaint): Setting<string> {
  return { ...setting, write: (text) => write(typeof text === 'string' ? text : '') };
}

export function PolicyForm({
  form,
  operator,
  rename,
  focusPattern,
  onTypePattern,
  children,
}: PolicyFormProps): ReactElement {
  const keys = [...(form.field('definition').value?.keys() ?? [])];
  const unused = (operator ? OPERATOR_POLICY_KEYS : [...KEYS.keys()]).filter((key) => !keys.includes(key));
  const pattern = form.field('pattern');
  const addButton = (
    <Button small variant="ghost" icon={Plus} className="add-button">
      Add key
    </Button>
  );
  return (
    <div className="policy-form">
      <div className="policy-fields">
        <TextSetting
          label="Policy name"
          size="line"
          setting={{ ...required(form.field('name'), rename), help: undefined }}
          notation={TEXT}
        />
        <TextSetting
          label="Pattern"
          size="line"
          setting={required(pattern, pattern.write)}
          notation={TEXT}
          autoFocus={focusPattern}
          onType={onTypePattern}
        />
        <ChoiceSetting label="Apply to" size="line" setting={form.field('apply-to')} choices={plainChoices(APPLY_TO)} />
        <TextSetting label="Priority" size="line" setting={form.field('priority')} notation={WHOLE_NUMBER} />
      </div>
      <div className="policy-keys">
        {keys.map((key) => KEYS.has(key) && <PolicyKey key={key} form={form} name={key} />)}
      </div>
      <div className="policy-tools row">
        <Menu trigger={addButton}>
          {unused.map((key) => (
            <MenuItem key={key} onSelect={() => form.entry('definition', key).write(startingValue(key))}>
              <code>{key}</code>
            </MenuItem>
          ))}
        </Menu>
        {children}
      </div>
      <Fold title="Other keys" gist={keys.filter((key) => !KEYS.has(key))}>
        <TableSetting label="Keys of plugins" noun="key" hidden={WITH_CONTROL} setting={form.field('definition')} />
      </Fold>
    </div>
  );
}

function PolicyKey({ form, name }: { readonly form: Form<Policy>; readonly name: string }): ReactElement {
  const setting = form.entry('definition', name);
  const choices = name.endsWith('-exchange') ? exchangeChoices(form.scenario, 'not set') : undefined;
  return (
    <div className="removable">
      <KeySetting label={name} known={KEYS.get(name)!} setting={setting} choices={choices} />
      <IconButton small icon={X} label={`Remove ${name}`} onClick={() => setting.write(undefined)} />
    </div>
  );
}
