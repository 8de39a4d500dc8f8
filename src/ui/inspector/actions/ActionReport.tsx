import type { ReactElement } from 'react';
import { countOf } from '../../../scenario/countOf';
import type { ActionInput } from '../../../scenario/schema/script';
import type { ActionOutcome } from '../../../worker/historyQueries';
import { clockText } from '../../clock/clockText';
import { act, arrived } from '../../store/run';
import { useRun } from '../../store/runState';
import { runApi } from '../../store/runWorker';
import { selectMessage } from '../../store/selection';
import { MessageDot } from '../../widgets/MessageDot';
import { Notice } from '../../widgets/Notice';
import { RefusalNotice } from '../RefusalNotice';

/** What came of an action. */
export interface Report extends Partial<ActionOutcome> {
  readonly done: string;
  readonly atMs: number;
}

export async function perform(action: ActionInput, done: string): Promise<Report | undefined> {
  if (!(await arrived())) return undefined;
  const atMs = useRun.getState().timeMs;
  const index = await act(action);
  return index === null ? undefined : { ...(await runApi().history.actionOutcome(index)), done, atMs };
}

function sentence({ done, count, atMs }: Report): string {
  const messages = count === undefined ? '' : ` ${countOf(count, 'message')}`;
  return `${done}${messages} at ${clockText(atMs)}.`;
}

export function ActionReport({ report }: { readonly report: Report | undefined }): ReactElement {
  return (
    <div className="action-report" role="status">
      {report?.refusal && <RefusalNotice {...report.refusal} />}
      {report?.waiting && (
        <Notice tone="warn">No answer yet: the broker is waiting for nodes that it cannot reach.</Notice>
      )}
      {report && !report.refusal && !report.waiting && sentence(report)}
      {report?.got?.map(({ message, routingKey }) => (
        <button key={message} type="button" className="node-link" onClick={() => selectMessage(message)}>
          <MessageDot routingKey={routingKey} />
          Message {message} <code className="truncate">{routingKey}</code>
        </button>
      ))}
    </div>
  );
}
