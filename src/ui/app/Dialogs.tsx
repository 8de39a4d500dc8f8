import type { ComponentType, ReactElement } from 'react';
import { useView, type DialogId } from '../store/view';
import { Guarded } from './Guarded';
import { onDemand } from './onDemand';

const DIALOGS: Record<DialogId, ComponentType> = {
  share: onDemand(async () => (await import('../share/ShareDialog')).ShareDialog),
  import: onDemand(async () => (await import('../import/ImportDialog')).ImportDialog),
  export: onDemand(async () => (await import('../export/ExportDialog')).ExportDialog),
  library: onDemand(async () => (await import('../library/LibraryDialog')).LibraryDialog),
  examples: onDemand(async () => (await import('../examples/ExamplesDialog')).ExamplesDialog),
  lessons: onDemand(async () => (await import('../lessons/LessonsDialog')).LessonsDialog),
  shortcuts: onDemand(async () => (await import('./ShortcutsDialog')).ShortcutsDialog),
};

export function Dialogs(): ReactElement | null {
  const dialog = useView((view) => view.dialog);
  if (!dialog) return null;
  const Open = DIALOGS[dialog];
  return (
    <Guarded key={dialog}>
      <Open />
    </Guarded>
  );
}
