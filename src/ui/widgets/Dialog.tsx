import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './Button';

interface DialogProps {
  readonly title: string;
  readonly widthPx?: number;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A menu's item is gone by the time the dialog closes, so the menu's button stands for it. */
function focusedControl(): HTMLElement | null {
  const focused = document.activeElement;
  return (focused?.closest('[role=menu]')?.ariaLabelledByElements?.[0] ?? focused) as HTMLElement | null;
}

/** Unless a control asks for the focus. Radix would give it to the close button, where one more Enter shuts the dialog. */
function focusDialog(event: Event): void {
  event.preventDefault();
  (event.target as HTMLElement).focus();
}

/** Open for as long as it is rendered. */
export function Dialog({ title, widthPx = 540, onClose, children }: DialogProps): ReactElement {
  // Radix returns focus only to a trigger of its own, and these dialogs open from the store.
  const [opener] = useState(focusedControl);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop">
          <Radix.Content
            className="dialog floating"
            style={{ width: widthPx }}
            aria-describedby={undefined}
            onOpenAutoFocus={focusDialog}
            onCloseAutoFocus={() => opener?.focus()}
          >
            <div className="dialog-header row">
              <Radix.Title className="grow">{title}</Radix.Title>
              <IconButton icon={X} label="Close" onClick={onClose} />
            </div>
            <div className="dialog-body stack">{children}</div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
