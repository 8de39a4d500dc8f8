import type { ReactElement } from 'react';
import { countOf } from '../../scenario/countOf';
import { edit, offerUndo, useDocument } from '../store/document';
import { Segmented } from '../widgets/Segmented';
import { resizeCluster } from './resizeCluster';

const USUAL_SIZES = [1, 3, 5];

function resize(size: string): void {
  const { patches, actionsRemoved } = resizeCluster(useDocument.getState().scenario, Number(size));
  if (!edit(patches) || actionsRemoved === 0) return;
  offerUndo(`Removed ${countOf(actionsRemoved, 'action')} that needed the other nodes.`);
}

export function ClusterSize(): ReactElement {
  const count = useDocument(({ scenario }) => scenario.nodes.length);
  const sizes = [...new Set([...USUAL_SIZES, count])].sort((a, b) => a - b);
  const options = sizes.map((size) => ({ value: String(size), label: countOf(size, 'node') }));
  return <Segmented label="Size of the cluster" value={String(count)} options={options} onChange={resize} />;
}
