import { create } from 'zustand';

export interface Toast {
  readonly text: string;
  /** An alert stays until it is dismissed. */
  readonly kind: 'status' | 'alert';
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface ToastState {
  readonly status: Toast | null;
  readonly alert: Toast | null;
  /** For screen readers only. */
  readonly announcement: string;
}

const STATUS_MS = 6000;

export const useToasts = create<ToastState>(() => ({ status: null, alert: null, announcement: '' }));

export function showToast(text: string, action?: Toast['action']): Toast {
  const toast: Toast = { text, kind: 'status', action };
  useToasts.setState({ status: toast });
  setTimeout(() => dismiss(toast), action ? 2 * STATUS_MS : STATUS_MS);
  return toast;
}

export function showAlert(text: string, action?: Toast['action']): void {
  useToasts.setState({ alert: { text, kind: 'alert', action } });
}

export function dismiss(toast: Toast): void {
  if (useToasts.getState()[toast.kind] === toast) useToasts.setState({ [toast.kind]: null });
}

export function announce(announcement: string): void {
  useToasts.setState({ announcement });
}
