import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { printValue } from '../../scenario/json/printJson';
import { HELP } from '../../scenario/help/fieldHelp';
import type { Complaint } from '../inspector/controls/useDraft';
import { DesignEdits } from '../inspector/DesignEdits';
import { formOf } from '../inspector/Form';
import { Refusals } from '../inspector/RefusalNotice';
import { useDocumentSheet } from '../inspector/Sheet';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { policyKey, refusedPolicyKey, sectionOf, useChosenPolicy } from './chosenPolicy';
import { PolicyActions } from './PolicyActions';
import type { PolicyEntry } from './policyEntries';
import { PolicyForm } from './PolicyForm';
import { PolicyMatches } from './PolicyMatches';
import { renamePolicy } from './renamePolicy';

interface PolicyDetailProps {
  readonly entry: PolicyEntry;
  readonly isNew: boolean;
}

export function PolicyDetail({ entry, isNew }: PolicyDetailProps): ReactElement {
  const { name, operator } = entry;
  const sheet = useDocumentSheet();
  const form = formOf(sheet, sectionOf(operator), [name], HELP.policy);
  const [typedPattern, setTypedPattern] = useState<string>();

  function rename(next: string): Complaint {
    const scenario = sheet.latest();
    if (!scenario) return 'Another scenario has been opened.';
    const renamed = renamePolicy(scenario, entry, next);
    if ('refused' in renamed) return renamed.refused;
    const { chosen } = useChosenPolicy.getState();
    const complaint = sheet.edit(renamed.patches);
    if (!complaint && (!chosen || policyKey(chosen) === policyKey(entry)))
      useChosenPolicy.setState({ chosen: { name: next, operator } });
    return complaint;
  }

  return (
    <>
      <div className="policy-editor stack">
        <Refusals about={(refusal) => refusedPolicyKey(refusal) === policyKey(entry)} />
        {entry.designed ? (
          <DesignEdits>
            <PolicyForm
              form={form}
              operator={operator}
              rename={rename}
              focusPattern={isNew}
              onTypePattern={setTypedPattern}
            >
              <Button
                small
                variant="ghost"
                icon={Trash2}
                className="muted"
                onClick={() => form.edit(({ path }) => [{ op: 'remove', path }])}
              >
                Remove from the design
              </Button>
            </PolicyForm>
          </DesignEdits>
        ) : (
          <Notice>
            <p>An action set this policy on the running broker. It is not part of the design.</p>
            <code>{printValue(entry.policy.definition)}</code>
          </Notice>
        )}
      </div>
      <div className="policy-column">
        <PolicyMatches entry={entry} typedPattern={typedPattern} />
        <PolicyActions entry={entry} />
      </div>
    </>
  );
}
