import type { ReactElement } from 'react';
import { useChecks } from '../checks/store';
import { useDiff } from '../diff/store';
import { Badge } from '../widgets/Badge';
import { useFindings } from './store';

export function FindingsCount(): ReactElement | null {
  const count = useFindings((state) => state.count);
  const hasError = useFindings((state) => state.findings[0]?.severity === 'error');
  return count > 0 ? <Badge tone={hasError ? 'bad' : 'warn'}>{count}</Badge> : null;
}

export function ChecksCount(): ReactElement | null {
  const results = useChecks((state) => (state.failure ? null : state.results));
  if (!results?.length) return null;
  const passed = results.filter((result) => result.passed).length;
  return <Badge tone={passed === results.length ? 'good' : 'bad'}>{`${passed} of ${results.length}`}</Badge>;
}

export function DiffCount(): ReactElement | null {
  const diff = useDiff((state) => (state.failure ? null : state.diff));
  if (!diff) return null;
  const count = diff.changes.length + diff.deadLetters.length + diff.redeclares.length;
  if (diff.gaps.length > 0) return <Badge tone="warn">{`${count}+`}</Badge>;
  return count > 0 ? <Badge>{count}</Badge> : null;
}
