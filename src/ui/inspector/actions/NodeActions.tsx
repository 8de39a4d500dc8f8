import type { ReactElement } from 'react';
import type { NodeProps } from '../NodeHeader';
import { ConsumerActions, ProducerActions } from './ClientActions';
import { ExchangeActions, QueueActions } from './TopologyActions';

const ACTIONS = {
  producer: ProducerActions,
  exchange: ExchangeActions,
  queue: QueueActions,
  consumer: ConsumerActions,
};

export function NodeActions({ kind, name }: NodeProps): ReactElement | null {
  if (kind === 'note') return null;
  const Actions = ACTIONS[kind];
  return <Actions name={name} />;
}
