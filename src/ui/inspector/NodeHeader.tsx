import { useId, type ReactElement, type ReactNode } from 'react';
import { rename } from '../../scenario/edits/rename';
import { nodeId, type NodeKind } from '../../scenario/graphIds';
import { useDocument } from '../store/document';
import { KindIcon } from '../widgets/KindIcon';
import { TextInput } from '../widgets/TextInput';
import { useDraft, type Complaint } from './controls/useDraft';
import { editDocument } from './Sheet';

export interface NodeProps {
  readonly kind: NodeKind;
  readonly name: string;
}

interface NodeHeaderProps extends NodeProps {
  readonly declared: boolean;
  readonly children: ReactNode;
}

export function NodeHeader({ kind, name, declared, children }: NodeHeaderProps): ReactElement {
  const id = nodeId(kind, name);
  const opened = useDocument((state) => state.opened);
  const valid = useDocument((state) => state.valid);
  const { input, error } = useDraft({ id: `${opened}/${id}`, label: 'The name', saved: name, commit });
  const errorId = useId();

  function commit(text: string): Complaint {
    const now = useDocument.getState();
    if (now.opened !== opened) return 'Another scenario has been opened.';
    const renamed = rename(now.scenario, id, text);
    return 'refused' in renamed ? renamed.refused : editDocument(renamed.patches);
  }

  return (
    <>
      <h2 className="visually-hidden">
        {kind} {name}
      </h2>
      <div className="inspector-header row">
        <KindIcon kind={kind} />
        <TextInput
          mono
          className="node-name"
          aria-label="Name"
          title={declared ? `Rename this ${kind} everywhere` : undefined}
          readOnly={!declared || !valid}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
          {...input}
        />
        {children}
      </div>
      {error && (
        <p id={errorId} className="field-help error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
