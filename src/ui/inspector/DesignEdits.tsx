import type { ReactElement, ReactNode } from 'react';
import { useDocument } from '../store/document';
import { Notice } from '../widgets/Notice';
import './controls/controls.css';

/** Switches off the controls inside while the code has an error, since there is then no text to patch. */
export function DesignEdits({ children }: { readonly children: ReactNode }): ReactElement {
  const valid = useDocument((state) => state.valid);
  return (
    <>
      {!valid && <Notice tone="warn">The code has an error. Fix it, or undo, to change these settings.</Notice>}
      <fieldset className="design-edits" disabled={!valid}>
        {children}
      </fieldset>
    </>
  );
}
