import type { ReactElement } from 'react';
import { useShownRun } from '../store/shownRun';
import { openPanel } from '../store/view';
import { Button } from '../widgets/Button';

export function Totals(): ReactElement {
  const text = useShownRun(({ totals }) => {
    const figures = {
      published: totals.published,
      unroutable: totals.unroutable,
      ...(totals.refused > 0 && { refused: totals.refused }),
      'dead-lettered': totals.deadLettered,
      lost: totals.lost,
    };
    return Object.entries(figures)
      .map(([name, count]) => `${count.toLocaleString('en')} ${name}`)
      .join(' · ');
  });
  return (
    <Button variant="ghost" small className="totals" title="Open the ledger" onClick={() => openPanel('ledger')}>
      {text}
    </Button>
  );
}
