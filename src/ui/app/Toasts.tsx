import { CircleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dismiss, useToasts, type Toast } from '../store/toasts';
import { Button, IconButton } from '../widgets/Button';

function ToastCard({ toast }: { readonly toast: Toast }): ReactElement {
  const { text, kind, action } = toast;
  function act(): void {
    dismiss(toast);
    action?.run();
  }
  return (
    <div className={`toast floating row ${kind}`} role={kind === 'alert' ? 'alert' : undefined}>
      {kind === 'alert' && <CircleAlert aria-hidden />}
      <p className="grow">{text}</p>
      {action && (
        <Button small onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton small icon={X} label="Dismiss" onClick={() => dismiss(toast)} />
    </div>
  );
}

export function Toasts(): ReactElement {
  const { alert, status, announcement } = useToasts();
  return (
    <div className="toasts" aria-live="polite">
      {alert && <ToastCard toast={alert} />}
      {status && <ToastCard toast={status} />}
      <p className="visually-hidden">{announcement}</p>
    </div>
  );
}
