import { ChevronRight } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import './controls.css';

interface FoldProps {
  readonly title: string;
  /** A few words for each thing inside that is not at its default. */
  readonly gist?: readonly (string | false | undefined)[];
  readonly children: ReactNode;
}

/** Someone comparing several queues wants the same fold open on each. */
const openTitles = new Set<string>();

export function Fold({ title, gist = [], children }: FoldProps): ReactElement {
  const [open, setOpen] = useState(() => openTitles.has(title));

  const section = useRef<HTMLElement>(null);

  function toggle(): void {
    if (open) openTitles.delete(title);
    else openTitles.add(title);
    flushSync(() => setOpen(!open));
    section.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <section ref={section} className="fold">
      <button type="button" className="fold-title row" aria-expanded={open} onClick={toggle}>
        <ChevronRight aria-hidden />
        {title}
        {!open && <span className="fold-gist truncate">{gist.filter(Boolean).join(' · ')}</span>}
      </button>
      {open && <div className="fold-body stack">{children}</div>}
    </section>
  );
}
