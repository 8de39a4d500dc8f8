import type { ReactElement } from 'react';

export function Unlisted({ count }: { readonly count: number }): ReactElement | null {
  return count > 0 ? <span className="muted">and {count.toLocaleString('en')} more</span> : null;
}
