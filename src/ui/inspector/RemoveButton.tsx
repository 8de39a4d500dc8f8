import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { removeNodes } from '../../scenario/edits/removeNodes';
import type { Edge, NodeId } from '../../scenario/graphIds';
import { edit, useDocument } from '../store/document';
import { clearSelection } from '../store/selection';
import { Button } from '../widgets/Button';

interface RemoveButtonProps {
  readonly ids?: readonly NodeId[];
  readonly edges?: readonly Edge[];
}

export function RemoveButton({ ids = [], edges }: RemoveButtonProps): ReactElement {
  function remove(): void {
    if (edit(removeNodes(useDocument.getState().scenario, ids, edges))) clearSelection();
  }

  return (
    <div className="inspector-remove">
      <Button small variant="ghost" icon={Trash2} onClick={remove}>
        Remove from the design
      </Button>
    </div>
  );
}
