import type { ReactElement } from 'react';
import { changeBinding } from '../../../scenario/edits/bind';
import { routingTypes } from '../../../scenario/exchangeTypes';
import { EMPTY_TABLE, type FieldTable, type FieldValue } from '../../../scenario/fieldValue';
import { edgeId, splitNodeId, type BindingEdge } from '../../../scenario/graphIds';
import { HELP } from '../../../scenario/help/fieldHelp';
import { BINDING_ARGUMENTS } from '../../../scenario/help/knownKeys';
import { useDocument } from '../../store/document';
import { Fold } from '../controls/Fold';
import { TEXT } from '../controls/notations';
import type { Setting } from '../controls/Setting';
import { TextSetting } from '../controls/TextSetting';
import type { Complaint } from '../controls/useDraft';
import { editDocument } from '../Sheet';
import { withEntry } from '../table/tableChanges';
import { TableSetting } from '../table/TableSetting';
import { KeySetting } from './KeySetting';

const X_MATCH = new Set(['x-match']);

function change(edge: BindingEdge, changes: Parameters<typeof changeBinding>[2]): Complaint {
  const result = changeBinding(useDocument.getState().scenario, edge, changes);
  return 'refused' in result ? result.refused : editDocument(result.patches);
}

export function BindingForm({ edge }: { readonly edge: BindingEdge }): ReactElement {
  const scenario = useDocument((state) => state.scenario);
  const type = routingTypes(scenario).get(splitNodeId(edge.from).name);
  const id = edgeId(edge);
  const key: Setting<string> = {
    id: `${id}/key`,
    value: edge.routingKey,
    help: type === 'x-consistent-hash' ? 'A weight: 2 gets twice as many keys as 1.' : HELP.binding.routing_key,
    write: (text) => change(edge, { routingKey: (text as string | undefined) ?? '' }),
  };
  const table: Setting<FieldTable> = {
    id: `${id}/arguments`,
    value: edge.arguments,
    help: HELP.binding.arguments,
    write: (next) => change(edge, { arguments: (next as FieldTable | undefined) ?? EMPTY_TABLE }),
  };
  const match: Setting<FieldValue> = {
    id: `${id}/x-match`,
    value: edge.arguments.get('x-match'),
    write: (value) => table.write(withEntry(edge.arguments, 'x-match', value as string | undefined)),
  };
  const keySetting = <TextSetting label="Binding key" size="line" placeholder="empty" setting={key} notation={TEXT} />;

  if (type !== 'headers') {
    return (
      <>
        <div className="form-section stack">{keySetting}</div>
        <Fold title="Binding arguments" gist={[...edge.arguments.keys()]}>
          <TableSetting label="Arguments" noun="argument" setting={table} />
        </Fold>
      </>
    );
  }
  const help = 'Types must agree too: "1" is not 1, and 1 is not 1.0. A void value asks only that the header is there.';
  return (
    <>
      <div className="form-section stack">
        <KeySetting label="x-match" unset="default (all)" known={BINDING_ARGUMENTS['x-match']} setting={match} />
        <TableSetting label="Headers to match" noun="header" hidden={X_MATCH} setting={{ ...table, help }} />
      </div>
      <Fold title="Key (ignored)" gist={[edge.routingKey]}>
        {keySetting}
      </Fold>
    </>
  );
}
