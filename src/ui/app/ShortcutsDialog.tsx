import type { ReactElement } from 'react';
import { closeDialog } from '../store/view';
import { Dialog } from '../widgets/Dialog';
import './shortcuts.css';

const SHORTCUTS: Record<string, Record<string, readonly string[]>> = {
  Clock: {
    'Play or pause': ['Space'],
    'Step back, step forward': [',', '.'],
    'Slower, faster': ['[', ']'],
    Restart: ['R'],
  },
  Presenting: {
    'Start or stop': ['P'],
    'Step forward': ['Page Down', '→'],
    'Step back': ['Page Up', '←'],
  },
  Scenario: {
    'Undo, redo': ['Ctrl Z', 'Ctrl Y'],
    'Save to file': ['Ctrl S'],
    'Open a copied link or file': ['Ctrl V'],
    'This list': ['?'],
  },
  'Getting around': {
    'Find a node': ['/'],
    'Go to the next node': ['Arrows'],
    'Go to the routing key': ['K'],
    'Go to the inspector, close it': ['I', 'Esc'],
    'Focus on upstream and downstream': ['F'],
    'Zoom in, out, to fit': ['+', '-', '0'],
  },
  Editing: {
    'Select, add to the selection': ['Enter', 'Shift Enter'],
    'Select an area, select all': ['Shift drag', 'Ctrl A'],
    'Connect to another node': ['C'],
    'Rename, or edit a binding key': ['F2'],
    Move: ['Shift Arrows'],
    'Copy, paste, duplicate': ['Ctrl C', 'Ctrl V', 'Ctrl D'],
    Delete: ['Delete'],
    'Tidy the layout': ['T'],
  },
};

export function ShortcutsDialog(): ReactElement {
  return (
    <Dialog title="Keyboard shortcuts" widthPx={780} onClose={closeDialog}>
      <div className="shortcuts">
        {Object.entries(SHORTCUTS).map(([group, commands]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {Object.entries(commands).map(([command, keys]) => (
                <div key={command} className="row">
                  <dt className="grow">{command}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p className="field-help">On a Mac, ⌘ does what Ctrl does.</p>
    </Dialog>
  );
}
