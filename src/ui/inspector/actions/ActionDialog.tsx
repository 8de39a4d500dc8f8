import { Zap } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { JsonValue } from '../../../scenario/patch';
import type { Scenario } from '../../../scenario/schema/scenario';
import type { ActionInput } from '../../../scenario/schema/script';
import { Button } from '../../widgets/Button';
import { Dialog } from '../../widgets/Dialog';
import { useScratchSheet, type NamedSection, type Sheet } from '../Sheet';
import { ActionReport, perform, type Report } from './ActionReport';

interface ActionDialogProps {
  /** Of the button that opens it. */
  readonly label: string;
  readonly title: string;
  readonly intro: string;
  readonly verb: string;
  readonly done: string;
  /** The form starts from a copy of this item of this section. */
  readonly section: NamedSection;
  readonly item: JsonValue;
  readonly action: (edited: Scenario) => ActionInput;
  readonly children: (sheet: Sheet) => ReactNode;
}

/** A button for an action that is filled in first, on the same form as the design uses. */
export function ActionDialog(props: ActionDialogProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {open && (
        <Dialog title={props.title} widthPx={480} onClose={() => setOpen(false)}>
          <ActionForm {...props} />
        </Dialog>
      )}
    </>
  );
}

function ActionForm({ intro, verb, done, section, item, action, children }: ActionDialogProps): ReactElement {
  const sheet = useScratchSheet(section, item);
  const [report, setReport] = useState<Report>();
  const form = useRef<HTMLDivElement>(null);

  /** A box that refused its text still stands for its old value, which is not what the user means to send. */
  function submit(): void {
    const refused = form.current!.querySelector<HTMLElement>('input[aria-invalid=true]');
    if (refused) refused.focus();
    else void perform(action(sheet.latest()!), done).then(setReport);
  }

  return (
    <>
      <p className="muted">{intro}</p>
      <div ref={form} className="action-form">
        {children(sheet)}
      </div>
      <ActionReport report={report} />
      <Button variant="primary" icon={Zap} onClick={submit}>
        {verb}
      </Button>
    </>
  );
}
