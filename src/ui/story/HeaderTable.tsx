import type { ReactElement } from 'react';
import type { HeaderRow, ShownValue } from '../../analysis/routing/headersComparison';

const OUTCOMES: Record<HeaderRow['outcome'], { readonly label: string; readonly tone: string }> = {
  match: { label: 'matches', tone: 'hit' },
  different: { label: 'other value', tone: 'miss' },
  'different-type': { label: 'other type', tone: 'miss' },
  missing: { label: 'missing', tone: 'miss' },
  ignored: { label: 'ignored', tone: '' },
};

export function HeaderTable({ rows }: { readonly rows: readonly HeaderRow[] }): ReactElement {
  return (
    <table className="header-table">
      <thead>
        <tr>
          <th scope="col">Header</th>
          <th scope="col">Binding</th>
          <th scope="col">Message</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, outcome, wanted, found }) => (
          <tr key={name}>
            <th scope="row" className="binding-cell">
              <code>{name}</code>
              <small>{OUTCOMES[outcome].label}</small>
            </th>
            <td className={`binding-cell ${outcome === 'match' ? 'hit' : ''}`}>
              <Value value={wanted} otherwise="any value" />
            </td>
            <td className={`binding-cell ${OUTCOMES[outcome].tone}`}>
              <Value value={found} otherwise="not set" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Value({ value, otherwise }: { readonly value: ShownValue | null; readonly otherwise: string }): ReactElement {
  if (!value) return <small>{otherwise}</small>;
  return (
    <>
      <code>{value.text}</code> <small>{value.type}</small>
    </>
  );
}
