import { Columns3, Cpu, Send, Split, StickyNote, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { NodeKind } from '../../scenario/graphIds';

export const KIND_ICONS: Record<NodeKind, LucideIcon> = {
  producer: Send,
  exchange: Split,
  queue: Columns3,
  consumer: Cpu,
  note: StickyNote,
};

interface KindIconProps {
  readonly kind: NodeKind;
  /** In place of the kind's usual icon, say for a type of exchange. */
  readonly icon?: LucideIcon;
}

export function KindIcon({ kind, icon: Icon = KIND_ICONS[kind] }: KindIconProps): ReactElement {
  return (
    <span className={`kind-icon ${kind}`} style={{ color: `var(--${kind})`, background: `var(--${kind}-soft)` }}>
      <Icon aria-hidden />
    </span>
  );
}
