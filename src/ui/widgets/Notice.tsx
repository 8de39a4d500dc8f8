import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export type Tone = 'neutral' | 'good' | 'warn' | 'bad';

const ICONS = { neutral: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface NoticeProps {
  readonly tone?: Tone;
  readonly role?: 'alert' | 'status';
  /** A button beside the text. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

export function Notice({ tone = 'neutral', role, action, children }: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={role}>
      <Icon aria-hidden />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}
