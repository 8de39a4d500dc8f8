import {
  ChevronDown,
  FilePlus,
  FolderOpen,
  Keyboard,
  LayoutGrid,
  Library,
  Pencil,
  Presentation,
  Save,
  Waves,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSave } from '../library/autosave';
import { openBlank } from '../library/openScenario';
import { saveToFile } from '../library/saveToFile';
import { titleOf } from '../library/titleOf';
import { togglePresenting } from '../presenting/presenting';
import { useDocument } from '../store/document';
import { select } from '../store/selection';
import { openDialog } from '../store/view';
import { Button } from '../widgets/Button';
import { Menu, MenuItem, MenuSeparator } from '../widgets/Menu';

function openLibrary(): void {
  flushSave();
  openDialog('library');
}

export function ScenarioMenu(): ReactElement {
  const title = useDocument((state) => titleOf(state.scenario));
  const trigger = (
    <Button variant="ghost" className="scenario-title" aria-label={`Scenario menu: ${title}`}>
      <span className="truncate">{title}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
  return (
    <>
      <title>{`${title} · Warren`}</title>
      <Menu trigger={trigger}>
        <MenuItem icon={FilePlus} onSelect={openBlank}>
          New scenario
        </MenuItem>
        <MenuItem icon={LayoutGrid} onSelect={() => openDialog('examples')}>
          Examples
        </MenuItem>
        <MenuItem icon={Library} onSelect={openLibrary}>
          Your scenarios
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={FolderOpen} onSelect={() => openDialog('import')}>
          Open a file or link
        </MenuItem>
        <MenuItem icon={Save} onSelect={saveToFile}>
          Save to file
        </MenuItem>
        <MenuSeparator />
        <MenuItem
          icon={Waves}
          onSelect={() => void import('../import/addSampleTraffic').then(({ addSampleTraffic }) => addSampleTraffic())}
        >
          Add sample traffic
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={() => select({ kind: 'scenario' })}>
          Title and settings
        </MenuItem>
        <MenuItem icon={Presentation} onSelect={togglePresenting}>
          Present
        </MenuItem>
        <MenuItem icon={Keyboard} onSelect={() => openDialog('shortcuts')}>
          Keyboard shortcuts
        </MenuItem>
      </Menu>
    </>
  );
}
