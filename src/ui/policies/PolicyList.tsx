import type { ReactElement } from 'react';
import { useRun } from '../store/runState';
import { Badge } from '../widgets/Badge';
import { policyKey, refusedPolicyKey, showPolicy } from './chosenPolicy';
import type { PolicyEntry } from './policyEntries';

interface PolicyListProps {
  readonly entries: readonly PolicyEntry[];
  readonly shown: PolicyEntry;
}

export function PolicyList({ entries, shown }: PolicyListProps): ReactElement {
  const refusals = useRun((run) => run.topology?.refusals) ?? [];
  const refused = new Set(refusals.map(refusedPolicyKey));
  return (
    <ul className="policy-list" aria-label="Policies">
      {entries.map((entry) => (
        <li key={policyKey(entry)}>
          <button type="button" aria-current={entry === shown} onClick={() => showPolicy(entry)}>
            <span className="mono truncate">{entry.name}</span>
            <Standing entry={entry} refused={refused.has(policyKey(entry))} />
            <span className="policy-gist truncate">
              {entry.operator && 'operator · '}priority {entry.policy.priority} · <code>{entry.policy.pattern}</code>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Standing({ entry, refused }: { readonly entry: PolicyEntry; readonly refused: boolean }): ReactElement {
  if (refused) return <Badge tone="bad">refused</Badge>;
  if (!entry.running) return <Badge>not set</Badge>;
  const { wins } = entry.running;
  return wins > 0 ? <Badge tone="good">applies to {wins}</Badge> : <Badge tone="warn">unused</Badge>;
}
