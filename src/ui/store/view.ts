import { create } from 'zustand';

export type Mode = 'canvas' | 'split' | 'code';
export type PanelId =
  | 'events'
  | 'charts'
  | 'ledger'
  | 'policies'
  | 'findings'
  | 'diff'
  | 'checks'
  | 'cluster'
  | 'console';
export type DialogId = 'share' | 'import' | 'export' | 'library' | 'examples' | 'lessons' | 'shortcuts';

interface ViewState {
  readonly mode: Mode;
  readonly panel: PanelId | null;
  readonly dialog: DialogId | null;
  readonly theme: 'light' | 'dark';
  /** A compact player inside another page: it stores nothing. */
  readonly embedded: boolean;
  readonly presenting: boolean;
}

export const useView = create<ViewState>(() => ({
  mode: 'canvas',
  panel: null,
  dialog: null,
  embedded: false,
  presenting: false,
  theme: 'light',
}));

export function setMode(mode: Mode): void {
  useView.setState({ mode });
}

export function openPanel(panel: PanelId | null): void {
  useView.setState({ panel });
}

export function openDialog(dialog: DialogId): void {
  useView.setState({ dialog });
}

export function closeDialog(): void {
  useView.setState({ dialog: null });
}
