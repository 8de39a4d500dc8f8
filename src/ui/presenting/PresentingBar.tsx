import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { titleOf } from '../library/titleOf';
import { useDocument } from '../store/document';
import { Button } from '../widgets/Button';
import { togglePresenting } from './presenting';
import './presenting.css';

export function PresentingBar(): ReactElement {
  const title = useDocument((state) => titleOf(state.scenario));
  return (
    <header className="presenting-bar row">
      <h1 className="grow truncate">{title}</h1>
      <Button small variant="ghost" className="muted" icon={X} onClick={togglePresenting}>
        Stop presenting (P)
      </Button>
    </header>
  );
}
