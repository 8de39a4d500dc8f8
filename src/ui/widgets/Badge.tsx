import type { ReactElement, ReactNode } from 'react';
import type { Tone } from './Notice';

export function Badge({
  tone = 'neutral',
  children,
}: {
  readonly tone?: Tone;
  readonly children: ReactNode;
}): ReactElement {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}
