import type { ReactElement } from 'react';
import { keyColour } from './keyColour';

export function MessageDot({ routingKey }: { readonly routingKey: string }): ReactElement {
  return <span className="message-dot" style={{ background: keyColour(routingKey) }} />;
}
