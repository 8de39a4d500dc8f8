import type { ReactElement } from 'react';
import { MessageProperties } from '../inspector/forms/MessageProperties';
import { TableEditor } from '../inspector/table/TableEditor';
import { setDraft, usePublishDraft } from './draft';

export function HeadersEditor(): ReactElement {
  const headers = usePublishDraft((draft) => draft.headers);
  return (
    <>
      <p className="muted">Headers have types: the string "1" does not match the integer 1.</p>
      <TableEditor
        live
        id="draft/headers"
        noun="header"
        value={headers ?? new Map()}
        onChange={(next) => usePublishDraft.setState({ headers: next })}
      />
    </>
  );
}

export function OptionsEditor(): ReactElement {
  return <MessageProperties value={usePublishDraft()} onChange={setDraft} />;
}
