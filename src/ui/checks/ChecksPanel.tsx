import { CircleCheck, CircleDashed, CircleX, Clock, Send, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDuration } from '../../scenario/duration';
import type { Check } from '../../scenario/schema/check';
import type { CheckResult } from '../../simulation/checks';
import { PagedList } from '../findings/PagedList';
import '../findings/review.css';
import { Sentence } from '../findings/Sentence';
import { edit, useDocument } from '../store/document';
import { act, pauseAt } from '../store/run';
import { Button, IconButton } from '../widgets/Button';
import { EmptyState } from '../widgets/EmptyState';
import { Notice } from '../widgets/Notice';
import './checks.css';
import { NewCheck } from './NewCheck';
import { useChecks } from './store';

const LOOKS = {
  passed: { Icon: CircleCheck, tone: 'good' },
  failed: { Icon: CircleX, tone: 'bad' },
  running: { Icon: CircleDashed, tone: 'neutral' },
} as const;

function SeeIt({ check }: { check: Check }): ReactElement | null {
  if (check.kind === 'reaches') {
    const { exchange, routing_key, headers } = check.publish;
    const publish = { exchange, routing_key, ...(headers.size > 0 && { headers }) };
    return (
      <Button small icon={Send} onClick={() => void act({ publish })}>
        Send it
      </Button>
    );
  }
  const { at } = check;
  if (at === undefined) return null;
  return (
    <Button small icon={Clock} onClick={() => pauseAt(at)}>
      Go to {formatDuration(at)}
    </Button>
  );
}

interface CheckRowProps {
  readonly check: Check;
  readonly index: number;
  readonly result?: CheckResult;
  readonly stale: boolean;
}

function CheckRow({ check, index, result, stale }: CheckRowProps): ReactElement {
  const state = !result || stale ? 'running' : result.passed ? 'passed' : 'failed';
  const { Icon, tone } = LOOKS[state];
  return (
    <li className={`review-row check-row tone-${tone}`}>
      <Icon className="review-severity" role="img" aria-hidden={false} aria-label={state} />
      <p className="grow">
        <Sentence text={result?.name ?? check.name ?? `Check ${index + 1}`} />
        {result && (
          <span className={`check-detail ${result.passed ? 'muted' : ''}`}>
            <Sentence text={result.detail} />
          </span>
        )}
      </p>
      <div className="review-actions">
        <SeeIt check={check} />
        <IconButton
          small
          icon={Trash2}
          label={`Remove check ${index + 1}`}
          onClick={() => edit([{ op: 'remove', path: ['checks', index] }])}
        />
      </div>
    </li>
  );
}

export function ChecksPanel(): ReactElement {
  const current = useDocument((state) => state.scenario);
  const { scenario, results, failure } = useChecks();
  const stale = scenario !== current;
  // After a removal the old results would sit beside the wrong checks.
  const shifted = stale && current.checks.length < (results?.length ?? 0);
  return (
    <div className="review" aria-busy={stale}>
      <NewCheck />
      {failure && (
        <Notice tone="bad" role="alert">
          The checks could not be run. {failure}
        </Notice>
      )}
      {current.checks.length === 0 && (
        <EmptyState title="No checks yet">
          <p>
            Add one above, or choose “Make this a check” on any message. Checks run again on every edit, and in{' '}
            <code>warren run</code>.
          </p>
        </EmptyState>
      )}
      <PagedList items={current.checks} first={100}>
        {(check, index) => (
          <CheckRow
            key={index}
            check={check}
            index={index}
            result={shifted ? undefined : results?.[index]}
            stale={stale}
          />
        )}
      </PagedList>
    </div>
  );
}
