import { countOf } from '../../scenario/countOf';

interface Size {
  readonly exchanges: number;
  readonly queues: number;
  readonly bindings: number;
  readonly policies?: number;
}

export function describeSize({ exchanges, queues, bindings, policies }: Size): string {
  const parts = [countOf(exchanges, 'exchange'), countOf(queues, 'queue'), countOf(bindings, 'binding')];
  return [...parts, ...(policies ? [countOf(policies, 'policy', 'policies')] : [])].join(', ');
}
