import { Zap, type LucideIcon } from 'lucide-react';
import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import type { ActionInput } from '../../../scenario/schema/script';
import { Button } from '../../widgets/Button';
import { ActionReport, perform, type Report } from './ActionReport';
import './actions.css';

const ShowReport = createContext<(report: Report | undefined) => void>(() => {});

interface RunningBrokerProps {
  /** A few words on how the subject is doing now. */
  readonly status?: ReactNode;
  readonly children: ReactNode;
}

/** Sets actions apart from edits: these happen at the current moment, and restart nothing. */
export function RunningBroker({ status, children }: RunningBrokerProps): ReactElement {
  const [report, setReport] = useState<Report>();
  return (
    <div className="running-broker" role="group" aria-label="On the running broker">
      <div className="row" title="These happen now and join the timeline. The design stays as it is.">
        <h3 className="row">
          <Zap aria-hidden />
          On the running broker
        </h3>
        <span className="running-status grow truncate">{status}</span>
      </div>
      <div className="name-list">
        <ShowReport value={setReport}>{children}</ShowReport>
      </div>
      <ActionReport report={report} />
    </div>
  );
}

interface ActionButtonProps {
  readonly icon?: LucideIcon;
  readonly 'aria-label'?: string;
  readonly action: ActionInput;
  /** What is said when it has been done. */
  readonly done: string;
  readonly help?: string;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

export function ActionButton({ action, done, help, ...button }: ActionButtonProps): ReactElement {
  const showReport = use(ShowReport);
  return <Button small title={help} {...button} onClick={() => void perform(action, done).then(showReport)} />;
}
