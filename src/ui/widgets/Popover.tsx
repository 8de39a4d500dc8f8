import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface PopoverProps {
  readonly label: string;
  readonly trigger: ReactElement;
  readonly side?: 'top' | 'bottom';
  readonly widthPx?: number;
  readonly children: ReactNode;
}

export function Popover({ label, trigger, side = 'bottom', widthPx = 340, children }: PopoverProps): ReactElement {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className="popover floating stack"
          style={{ width: widthPx }}
          aria-label={label}
          side={side}
          sideOffset={10}
          collisionPadding={8}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
