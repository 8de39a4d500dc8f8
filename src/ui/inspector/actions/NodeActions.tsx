import type { ReactElement } from 'react';
import type { NodeProps } from '../NodeHeader';
import { ConsumerActions, ProducerActions } from './ClientActions';
import { TopologyActions } from './TopologyActions';

export function NodeActions({ kind, name }: NodeProps): ReactElement | null {
  if (kind === 'note') return null;
  if (kind === 'producer') return <ProducerActions name={name} />;
  return kind === 'consumer' ? <ConsumerActions name={name} /> : <TopologyActions kind={kind} name={name} />;
}
