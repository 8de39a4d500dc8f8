import type { ComponentType, ReactElement } from 'react';
import { useView, type DialogId } from '../store/view';
import { Guarded } from './Guarded';
import { byName } from './onDemand';

const DIALOGS: Record<DialogId, ComponentType> = {
  share: byName('ShareDialog'),
  import: byName('ImportDialog'),
  export: byName('ExportDialog'),
  library: byName('LibraryDialog'),
  examples: byName('ExamplesDialog'),
  lessons: byName('LessonsDialog'),
  shortcuts: byName('ShortcutsDialog'),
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
