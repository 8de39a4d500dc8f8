import type { ReactElement } from 'react';
import { HELP } from '../../scenario/help/fieldHelp';
import type { Scenario } from '../../scenario/schema/scenario';
import type { ActionInput } from '../../scenario/schema/script';
import { ActionDialog } from '../inspector/actions/ActionDialog';
import { ActionButton, RunningBroker } from '../inspector/actions/RunningBroker';
import { Form } from '../inspector/Form';
import type { Sheet } from '../inspector/Sheet';
import { sectionOf } from './chosenPolicy';
import { runningStatus, type PolicyEntry } from './policyEntries';
import { PolicyForm } from './PolicyForm';

export function PolicyActions({ entry }: { readonly entry: PolicyEntry }): ReactElement {
  const { name, operator, running } = entry;
  const set = ({ policies, operator_policies }: Scenario): ActionInput =>
    operator ? { set_operator_policy: operator_policies[0]! } : { set_policy: policies[0]! };
  return (
    <RunningBroker status={runningStatus(entry)}>
      <ActionDialog
        label="Set now…"
        title={`Set ${operator ? 'an operator policy' : 'a policy'} on the running broker`}
        intro="It takes effect at this moment, on queues that may already hold messages. The design stays as it is."
        verb="Set now"
        done="RabbitMQ accepted the policy"
        section={sectionOf(operator)}
        item={running?.policy ?? entry.policy}
        action={set}
      >
        {(sheet) => <ScratchPolicy sheet={sheet} operator={operator} />}
      </ActionDialog>
      <ActionButton
        action={operator ? { clear_operator_policy: name } : { clear_policy: name }}
        done="Cleared"
        disabled={!running}
      >
        Clear now
      </ActionButton>
    </RunningBroker>
  );
}

function ScratchPolicy({ sheet, operator }: { readonly sheet: Sheet; readonly operator: boolean }): ReactElement {
  const section = sectionOf(operator);
  const form = new Form(
    'policy',
    sheet,
    (scenario) => [{ path: [section, 0], value: scenario[section][0]! }],
    HELP.policy,
  );
  return (
    <div className="form-section">
      <PolicyForm form={form} operator={operator} rename={(name) => form.write({ name })} />
    </div>
  );
}
