import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { HELP } from '../../../scenario/help/fieldHelp';
import type { JsonValue } from '../../../scenario/patch';
import { RULE_OUTCOMES, type Condition, type Rule } from '../../../scenario/schema/consumer';
import { Button, IconButton } from '../../widgets/Button';
import { Menu, MenuItem } from '../../widgets/Menu';
import { ChoiceSetting } from '../controls/ChoiceSetting';
import { COUNT, MILLISECONDS, PERCENTAGE, TEXT } from '../controls/notations';
import { TextSetting } from '../controls/TextSetting';
import type { Form } from '../Form';
import { exchangeChoices } from '../forms/exchangeChoices';
import { TableSetting } from '../table/TableSetting';
import { CONDITIONS, CONDITION_WORDS, EXCEPTION_WORDS, OUTCOME_WORDS, conditionsOf, leadIn } from './ruleWords';

const STARTING_VALUES: Record<keyof Condition, JsonValue> = {
  routing_key: '#',
  headers: { header: '' },
  min_attempt: 3,
  max_attempt: 2,
  min_deaths: 3,
  max_deaths: 2,
  probability: 0.3,
};

const OUTCOME_CHOICES = RULE_OUTCOMES.map((outcome) => [outcome, OUTCOME_WORDS[outcome]] as const);

export function RuleSettings({ rule }: { readonly rule: Form<Rule> }): ReactElement {
  const { when: condition, do: outcome } = rule.targets[0]!.value;
  const when = rule.part('when', HELP.condition);
  const used = conditionsOf(condition);
  const unused = CONDITIONS.filter((key) => !used.includes(key));
  const addButton = (
    <Button small variant="ghost" icon={Plus} className="add-button">
      Add condition
    </Button>
  );
  return (
    <>
      {used.map((key, index) => (
        <div key={key} className="removable">
          <ConditionSetting when={when} name={key} label={leadIn(key, index)} />
          <IconButton
            small
            icon={X}
            label={`Remove condition ${index + 1}`}
            onClick={() => when.field(key).write(undefined)}
          />
        </div>
      ))}
      {unused.length > 0 && (
        <Menu trigger={addButton}>
          {unused.map((key) => (
            <MenuItem key={key} onSelect={() => when.field(key).write(STARTING_VALUES[key])}>
              {CONDITION_WORDS[key]}…
            </MenuItem>
          ))}
        </Menu>
      )}
      <ChoiceSetting
        label="Then"
        setting={{ ...rule.field('do'), help: 'Throwing is for a Spring listener.' }}
        choices={OUTCOME_CHOICES}
      />
      {outcome === 'throw' && (
        <ChoiceSetting
          label="Exception"
          size="line"
          setting={rule.field('exception')}
          choices={Object.entries(EXCEPTION_WORDS)}
        />
      )}
      {outcome === 'republish' && (
        <>
          <ChoiceSetting
            label="to exchange"
            setting={rule.field('exchange')}
            choices={exchangeChoices(rule.scenario, 'not set')}
          />
          <TextSetting label="with the key" placeholder="its own" setting={rule.field('routing_key')} notation={TEXT} />
          <TextSetting
            label="to expire in"
            placeholder="never"
            setting={rule.field('expiration')}
            notation={MILLISECONDS}
          />
        </>
      )}
    </>
  );
}

interface ConditionSettingProps {
  readonly when: Form<Condition>;
  readonly name: keyof Condition;
  readonly label: string;
}

function ConditionSetting({ when, name, label }: ConditionSettingProps): ReactElement {
  if (name === 'headers') return <TableSetting label={label} noun="header" setting={when.field(name)} />;
  if (name === 'routing_key')
    return <TextSetting label={label} size="line" setting={when.field(name)} notation={TEXT} />;
  if (name !== 'probability') return <TextSetting label={label} setting={when.field(name)} notation={COUNT} />;
  return (
    <TextSetting
      label={label}
      setting={{ ...when.field(name), help: 'Drawn anew for each delivery.' }}
      notation={PERCENTAGE}
    />
  );
}
