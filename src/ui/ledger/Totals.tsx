import { Fragment, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { useShownRun } from '../store/shownRun';
import { openPanel } from '../store/view';
import { Button } from '../widgets/Button';

export function Totals(): ReactElement {
  const { published, unroutable, refused, deadLettered, lost } = useShownRun(useShallow((run) => run.totals));
  const figures = { published, unroutable, ...(refused > 0 && { refused }), 'dead-lettered': deadLettered, lost };
  return (
    <Button variant="ghost" small className="totals" title="Open the ledger" onClick={() => openPanel('ledger')}>
      <span>
        {Object.entries(figures).map(([name, count], place) => (
          <Fragment key={name}>
            {place > 0 && ' · '}
            <data value={count}>{count.toLocaleString('en')}</data> {name}
          </Fragment>
        ))}
      </span>
    </Button>
  );
}
