import type { ReactElement } from 'react';
import type { NodeId } from '../../../scenario/graphIds';
import { useHighlight } from '../../store/highlight';

export function NodeRemark({ id }: { readonly id: NodeId }): ReactElement | null {
  const remark = useHighlight(({ highlight }) => highlight?.remarks?.get(id));
  return remark ? <p className={`card-remark tone-${remark.tone}`}>{remark.text}</p> : null;
}
