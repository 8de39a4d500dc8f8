import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import './rows.css';

const ROW_PX = 27;
const PAGE_ROWS = 40;
/** Browsers cap an element's height at a few million pixels. */
const MAX_ROWS = 250_000;

/** The rows worth fetching. It moves by whole pages, so that scrolling a little asks for nothing new. */
export interface RowWindow {
  readonly offset: number;
  readonly count: number;
}

export const FIRST_ROWS: RowWindow = { offset: 0, count: 3 * PAGE_ROWS };

interface VirtualRowsProps {
  readonly label: string;
  readonly count: number;
  /** Without it, the list fills its parent. */
  readonly maxRows?: number;
  readonly onWindow?: (window: RowWindow) => void;
  /** Whether the reader has left the top of the list. */
  readonly onScrolled?: (scrolled: boolean) => void;
  readonly children: (row: number) => ReactNode;
}

export function VirtualRows({ label, count, maxRows, onWindow, onScrolled, children }: VirtualRowsProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- only plain values leave this component
  const virtualizer = useVirtualizer({
    count: Math.min(count, MAX_ROWS),
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 4,
  });
  const items = virtualizer.getVirtualItems();
  const offset = Math.max(0, Math.floor((items[0]?.index ?? 0) / PAGE_ROWS) - 1) * PAGE_ROWS;
  useEffect(() => onWindow?.({ ...FIRST_ROWS, offset }), [onWindow, offset]);

  return (
    <div
      ref={scroller}
      className="virtual-rows"
      style={{ maxHeight: maxRows && maxRows * ROW_PX }}
      onScroll={(event) => onScrolled?.(event.currentTarget.scrollTop > 0)}
    >
      <ul aria-label={label} style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => (
          <li key={index} style={{ top: start, height: ROW_PX }} aria-posinset={index + 1} aria-setsize={count}>
            {children(index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
