import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { unusedName } from '../../scenario/edits/unusedName';
import { splitNodeId } from '../../scenario/graphIds';
import { exactPattern } from '../../scenario/namePattern';
import type { RunningPolicy } from '../../worker/policyQueries';
import { edit, useDocument } from '../store/document';
import { useSelection } from '../store/selection';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Button } from '../widgets/Button';
import { EmptyState } from '../widgets/EmptyState';
import { policyKey, sectionOf, showPolicy, useChosenPolicy, type PolicyId } from './chosenPolicy';
import { PolicyDetail } from './PolicyDetail';
import { policyEntries } from './policyEntries';
import { PolicyList } from './PolicyList';
import './policies.css';

const runningPolicies: RunQuery<RunningPolicy[]> = (api) => api.policy.running();

export function PoliciesPanel(): ReactElement {
  const scenario = useDocument((state) => state.scenario);
  const opened = useDocument((state) => state.opened);
  const entries = policyEntries(scenario, useRunQuery(runningPolicies, 'topology') ?? []);
  const chosen = useChosenPolicy((state) => state.chosen);
  const place = Math.max(
    0,
    entries.findIndex((entry) => chosen && policyKey(entry) === policyKey(chosen)),
  );
  const shown = entries[place];
  const [added, setAdded] = useState<PolicyId | null>();

  function add(operator: boolean): void {
    const taken = new Set(entries.map((entry) => entry.name));
    const name = unusedName(operator ? 'limits-1' : 'policy-1', (candidate) => taken.has(candidate));
    // RabbitMQ refuses a policy that sets nothing.
    const value = { name, pattern: startingPattern(), 'apply-to': 'queues', definition: { 'max-length': 1000 } };
    if (!edit([{ op: 'insert', path: [sectionOf(operator)], value }])) return;
    showPolicy({ name, operator });
    setAdded(useChosenPolicy.getState().chosen);
  }

  const addButtons = (
    <div className="policy-adders">
      <Button small icon={Plus} aria-label="Add policy" onClick={() => add(false)}>
        Policy
      </Button>
      <Button small icon={Plus} aria-label="Add operator policy" onClick={() => add(true)}>
        Operator policy
      </Button>
    </div>
  );

  if (!shown) {
    return (
      <EmptyState title="No policies yet">
        <p>A policy sets a TTL, a limit or dead-lettering on every queue whose name matches, with no redeclaring.</p>
        {addButtons}
      </EmptyState>
    );
  }
  return (
    <div className="policies">
      <div className="policy-column">
        <PolicyList entries={entries} shown={shown} />
        {addButtons}
      </div>
      {/* Keyed by place, so that the form keeps its focus through a rename. */}
      <PolicyDetail
        key={`${opened}/${place}/${entries.filter(({ designed }) => designed).length}`}
        entry={shown}
        isNew={chosen === added}
      />
    </div>
  );
}

/** For the selected queue if there is one, and otherwise for all. */
function startingPattern(): string {
  const { selection } = useSelection.getState();
  const queues =
    selection.kind === 'nodes' ? selection.ids.map(splitNodeId).filter(({ kind }) => kind === 'queue') : [];
  return queues.map(({ name }) => exactPattern(name)).join('|') || '.*';
}
