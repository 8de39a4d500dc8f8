import { useId, type ReactElement } from 'react';
import { rename } from '../../scenario/edits/rename';
import { nodeId, type NodeKind } from '../../scenario/graphIds';
import { useDocument } from '../store/document';
import { KindIcon } from '../widgets/KindIcon';
import { TextInput } from '../widgets/TextInput';
import { useDraft, type Complaint } from './controls/useDraft';
import { editIdentity } from './subjectKey';

export interface NodeProps {
  readonly kind: NodeKind;
  readonly name: string;
}

export function NodeHeader({ kind, name, declared }: NodeProps & { readonly declared: boolean }): ReactElement {
  const id = nodeId(kind, name);
  const opened = useDocument((state) => state.opened);
  const valid = useDocument((state) => state.valid);
  const { input, error } = useDraft({ id: `${opened}/${id}`, label: 'The name', saved: name, commit });
  const errorId = useId();

  function commit(text: string): Complaint {
    const now = useDocument.getState();
    if (now.opened !== opened) return 'Another scenario has been opened.';
    const renamed = rename(now.scenario, id, text);
    if ('refused' in renamed) return renamed.refused;
    return editIdentity(renamed.patches, { kind: 'nodes', ids: [id] }, { kind: 'nodes', ids: [renamed.id] });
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
      </div>
      {error && (
        <p id={errorId} className="field-help error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
