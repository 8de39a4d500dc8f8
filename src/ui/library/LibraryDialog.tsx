import { FilePlus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { closeDialog } from '../store/view';
import { Badge } from '../widgets/Badge';
import { Button, IconButton } from '../widgets/Button';
import { Dialog } from '../widgets/Dialog';
import { EmptyState } from '../widgets/EmptyState';
import { Notice } from '../widgets/Notice';
import { flushSave, saveNow, useSaveState } from './autosave';
import './library.css';
import { openBlank, openSaved } from './openScenario';
import { isUnstored, listSaved, readSaved, removeSaved, writeSaved, type SavedScenario } from './savedScenarios';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function LibraryDialog(): ReactElement {
  const [list, setList] = useState(listSaved);
  const [deleted, setDeleted] = useState<readonly SavedScenario[]>([]);
  const [openAtFirst] = useState(() => useSaveState.getState().saved?.id);
  const openId = useSaveState((state) => state.saved?.id);

  function remove(saved: SavedScenario): void {
    flushSave();
    setDeleted([...deleted, readSaved(saved.id) ?? saved]);
    removeSaved(saved.id);
    if (saved.id === openId) useSaveState.setState({ saved: null, fault: null });
    // There may be room now.
    else if (useSaveState.getState().fault) saveNow();
    setList(listSaved());
  }

  function restore(saved: SavedScenario): void {
    const fault = writeSaved(saved);
    if (saved.id === openAtFirst) useSaveState.setState({ saved, fault });
    setDeleted(deleted.filter((other) => other !== saved));
    setList(listSaved());
  }

  return (
    <Dialog title="Your scenarios" onClose={closeDialog}>
      {list.length === 0 && (
        <EmptyState title="Nothing saved yet">Whatever you change is saved here, in this browser.</EmptyState>
      )}
      <ul className="library">
        {list.map((saved) => (
          <li key={saved.id} className="row">
            <button
              type="button"
              className="library-entry row grow"
              onClick={() => (saved.id === openId ? closeDialog() : openSaved(readSaved(saved.id) ?? saved))}
            >
              <strong className="truncate">{saved.title}</strong>
              {saved.id === openId && <Badge>open</Badge>}
              {isUnstored(saved.id) && <Badge tone="bad">only in this tab</Badge>}
              <span className="library-when muted">{WHEN.format(saved.savedAt)}</span>
            </button>
            <IconButton icon={Trash2} label={`Delete ${saved.title}`} onClick={() => remove(saved)} />
          </li>
        ))}
      </ul>
      {deleted.map((saved) => (
        <Notice
          key={saved.id}
          role="status"
          action={
            <Button small onClick={() => restore(saved)}>
              Undo
            </Button>
          }
        >
          Deleted “{saved.title}”.
        </Notice>
      ))}
      <div className="row">
        <Button icon={FilePlus} onClick={openBlank}>
          New scenario
        </Button>
      </div>
    </Dialog>
  );
}
