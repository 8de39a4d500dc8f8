import { Download, GraduationCap, Link, Moon, Rabbit, Redo2, Sun, Undo2, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSaveState } from '../library/autosave';
import { redo, undo, useDocument } from '../store/document';
import { openDialog, setMode, useView, type Mode } from '../store/view';
import { Button, IconButton } from '../widgets/Button';
import { Segmented } from '../widgets/Segmented';
import type { Option } from '../widgets/Select';
import { ScenarioMenu } from './ScenarioMenu';
import { toggleTheme } from './theme';

const MODES: readonly Option<Mode>[] = [
  { value: 'canvas', label: 'Canvas' },
  { value: 'split', label: 'Split' },
  { value: 'code', label: 'Code' },
];

function SaveStatus(): ReactElement {
  const { saved, fault, keep } = useSaveState();
  if (fault) return <span className="save-status failed truncate">Not saved: storage is {fault}</span>;
  const unsaved = keep === 'never' ? '' : 'Saves when you change it';
  return <span className="save-status truncate">{saved ? 'Saved in this browser' : unsaved}</span>;
}

export function Header(): ReactElement {
  const mode = useView((view) => view.mode);
  const dark = useView((view) => view.theme === 'dark');
  const { past, future } = useDocument((state) => state.history);
  return (
    <header className="header">
      <div className="row header-start">
        <h1 className="row brand">
          <Rabbit aria-hidden />
          <span className="collapsible">Warren</span>
        </h1>
        <ScenarioMenu />
        <SaveStatus />
      </div>
      <div className="desktop-only">
        <Segmented label="View" value={mode} options={MODES} onChange={setMode} />
      </div>
      <div className="row header-end">
        <IconButton
          className="desktop-only"
          icon={Undo2}
          label="Undo"
          shortcut="Ctrl+Z"
          disabled={past.length === 0}
          onClick={undo}
        />
        <IconButton
          className="desktop-only"
          icon={Redo2}
          label="Redo"
          shortcut="Ctrl+Shift+Z"
          disabled={future.length === 0}
          onClick={redo}
        />
        <IconButton
          className="desktop-only"
          icon={dark ? Sun : Moon}
          label={dark ? 'Light theme' : 'Dark theme'}
          onClick={toggleTheme}
        />
        <Button variant="ghost" icon={GraduationCap} onClick={() => openDialog('lessons')}>
          <span className="collapsible">Lessons</span>
        </Button>
        <Button className="desktop-only" variant="ghost" icon={Upload} onClick={() => openDialog('import')}>
          <span className="collapsible">Import</span>
        </Button>
        <Button className="desktop-only" variant="ghost" icon={Download} onClick={() => openDialog('export')}>
          <span className="collapsible">Export</span>
        </Button>
        <Button icon={Link} onClick={() => openDialog('share')}>
          <span className="collapsible">Share</span>
        </Button>
      </div>
    </header>
  );
}
