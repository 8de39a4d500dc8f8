import type { ReactElement } from 'react';
import type { Refusal } from '../../worker/frame';
import { useRun } from '../store/runState';
import { Notice } from '../widgets/Notice';
import './controls/controls.css';

/** RabbitMQ's own error, and then what to do about it. */
export function RefusalNotice({ code, text, advice }: Pick<Refusal, 'code' | 'text' | 'advice'>): ReactElement {
  // Code 0 is Warren's own: the action never reached a broker.
  if (code === 0) return <Notice tone="bad">{text}</Notice>;
  return (
    <Notice tone="bad">
      <strong>RabbitMQ refuses this</strong>
      <p className="broker-words">
        <code>
          {code} {text.trim().replaceAll('\n\n', '\n')}
        </code>
      </p>
      <p>{advice}</p>
    </Notice>
  );
}

const MAX_SHOWN = 3;

/** Those parts of the design that the broker refused and that `about` picks. */
export function Refusals({ about }: { readonly about: (refusal: Refusal) => boolean }): ReactElement[] {
  const refusals = useRun((run) => run.topology?.refusals) ?? [];
  const picked = refusals.filter(about).slice(0, MAX_SHOWN);
  return picked.map((refusal, index) => <RefusalNotice key={index} {...refusal} />);
}
