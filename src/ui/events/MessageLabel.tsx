import type { ReactElement } from 'react';
import { MessageDot } from '../widgets/MessageDot';

interface MessageLabelProps {
  readonly message: number | null;
  readonly routingKey: string | null;
}

export function MessageLabel({ message, routingKey }: MessageLabelProps): ReactElement {
  return (
    <span className="row-message mono">
      {routingKey !== null && <MessageDot routingKey={routingKey} />}
      {message !== null && <span className="muted">#{message}</span>}
      <span className="truncate">{routingKey}</span>
    </span>
  );
}
