import { useCallback } from 'react';
import type { NodeId } from '../../../scenario/graphIds';
import type { Effects } from '../../../worker/policyQueries';
import { useRunQuery, type RunQuery } from '../../store/useRunQuery';

/** Null when the running broker has no such queue or exchange. */
export function useEffects(id: NodeId | null): Effects | null | undefined {
  const query = useCallback<RunQuery<Effects | null>>((api) => api.policy.effectsOn(id!), [id]);
  return useRunQuery(id && query, 'topology');
}
