import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

interface Props {
  /** Changes whenever there is something new to read. */
  readonly stage: unknown;
  readonly children: ReactNode;
}

/** What the lesson says back. It is announced and scrolled into view, and takes the focus if a vanished button had it. */
export function Feedback({ stage, children }: Props): ReactElement {
  const region = useRef<HTMLDivElement>(null);
  const shown = useRef(stage);
  useEffect(() => {
    if (shown.current === stage) return;
    shown.current = stage;
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) region.current!.focus({ preventScroll: true });
    region.current!.scrollIntoView({ block: 'nearest' });
  }, [stage]);
  return (
    <div ref={region} className="lesson-feedback stack" aria-live="polite" tabIndex={-1}>
      {children}
    </div>
  );
}
