import type { ReactElement } from 'react';
import type { DeadLetter } from '../../analysis/story/story';
import { keyText } from './keyText';

export function DeadLetterDetails({ deadLetter }: { readonly deadLetter: DeadLetter }): ReactElement {
  const { keyBefore, keyAfter, deaths } = deadLetter;
  return (
    <div className="death-details mono">
      <dl className="fact-list">
        <dt>key before</dt>
        <dd>{keyText(keyBefore)}</dd>
        <dt>key after</dt>
        <dd>{keyText(keyAfter)}</dd>
      </dl>
      <table>
        <caption>x-death</caption>
        <thead>
          <tr>
            <th scope="col">queue</th>
            <th scope="col">reason</th>
            <th scope="col">count</th>
          </tr>
        </thead>
        <tbody>
          {deaths.map(({ queue, reason, count }) => (
            <tr key={`${reason} ${queue}`}>
              <td>{queue}</td>
              <td>{reason}</td>
              <td>{count}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <details>
        <summary>More of the latest entry</summary>
        <dl className="fact-list">
          <dt>exchange</dt>
          <dd>{keyText(deaths[0]!.exchange)}</dd>
          <dt>routing-keys</dt>
          <dd>{deaths[0]!.routingKeys.map(keyText).join(', ')}</dd>
          {deaths[0]!.originalExpirationMs !== null && (
            <>
              <dt>original-expiration</dt>
              <dd>{deaths[0]!.originalExpirationMs}</dd>
            </>
          )}
        </dl>
      </details>
    </div>
  );
}
