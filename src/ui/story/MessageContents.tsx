import { Fragment, type ReactElement } from 'react';
import type { Message } from '../../broker/message';
import { printValue } from '../../scenario/json/printJson';

export function MessageContents({ message }: { readonly message: Message }): ReactElement {
  const fields = {
    exchange: message.exchange || '(default)',
    headers: message.headers.size > 0 ? printValue(message.headers) : null,
    BCC: message.bccKeys.join(', ') || null,
    persistent: message.persistent,
    expiration: message.expirationMs,
    priority: message.priority,
    reply_to: message.replyTo,
    correlation_id: message.correlationId,
    body: message.body || null,
  };
  return (
    <details>
      <summary>Properties and body</summary>
      <dl className="fact-list mono">
        {Object.entries(fields)
          .filter(([, value]) => value !== null)
          .map(([name, value]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{String(value)}</dd>
            </Fragment>
          ))}
      </dl>
    </details>
  );
}
