import { ArrowRight, Send } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RoutingChange } from '../../analysis/diff/diff';
import { printValue } from '../../scenario/json/printJson';
import { act } from '../store/run';
import { Button } from '../widgets/Button';

const UNCHANGED_SHOWN = 4;
const CHANGED_SHOWN = 40;

interface QueuesProps {
  readonly queues: readonly string[];
  readonly others: readonly string[];
  /** For the queues that the other side lacks. */
  readonly Mark: 'del' | 'ins';
}

function Queues({ queues, others, Mark }: QueuesProps): ReactElement {
  const shared = new Set(others);
  const changed = queues.filter((queue) => !shared.has(queue)).slice(0, CHANGED_SHOWN);
  const same = queues.filter((queue) => shared.has(queue)).slice(0, UNCHANGED_SHOWN);
  const more = queues.length - changed.length - same.length;
  return (
    <span className="diff-queues">
      <span className="visually-hidden">{Mark === 'del' ? 'Before:' : 'Now:'}</span>
      {queues.length === 0 && <span className="muted">no queue</span>}
      {same.map((queue) => (
        <code key={queue}>{queue}</code>
      ))}
      {more > 0 && <span className="muted">{more} more</span>}
      {changed.map((queue) => (
        <Mark key={queue} className="mono">
          {Mark === 'del' ? '−' : '+'} {queue}
        </Mark>
      ))}
    </span>
  );
}

export function ChangeRow({ change }: { readonly change: RoutingChange }): ReactElement {
  const { exchange, key, headers, before, after } = change;
  return (
    <li className="review-row diff-row">
      <span>
        {key === '' ? <span className="muted">empty key</span> : <code className="review-name">{key}</code>}
        {headers && <code> {printValue(headers)}</code>}
      </span>
      <Queues queues={before} others={after} Mark="del" />
      <ArrowRight className="muted" aria-hidden />
      <Queues queues={after} others={before} Mark="ins" />
      <Button
        small
        icon={Send}
        onClick={() => void act({ publish: { exchange, routing_key: key, ...(headers && { headers }) } })}
      >
        Send example
      </Button>
    </li>
  );
}
