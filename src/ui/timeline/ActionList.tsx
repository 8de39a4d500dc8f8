import { Trash2 } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { describeAction } from '../../scenario/describeAction';
import { removeActions } from '../../scenario/edits/actions';
import { clockText } from '../clock/clockText';
import { VirtualRows } from '../events/VirtualRows';
import { edit, useDocument } from '../store/document';
import { seek } from '../store/run';
import { Button, IconButton } from '../widgets/Button';

const ROWS_IN_VIEW = 9;

export function ActionList(): ReactElement {
  const script = useDocument((state) => state.scenario.script);
  const order = useMemo(() => [...script.keys()].sort((a, b) => script[a]!.at - script[b]!.at), [script]);
  const remove = (indexes: number[]): void => void edit(removeActions(indexes));

  return (
    <>
      <div className="row">
        <h2 className="timeline-heading grow">Actions</h2>
        <Button small disabled={script.length === 0} onClick={() => remove(order)}>
          Remove all
        </Button>
      </div>
      {script.length === 0 ? (
        <p className="muted">
          What you do to the running broker, such as publishing, is kept here so that a link replays it.
        </p>
      ) : (
        <VirtualRows label="Actions" count={order.length} maxRows={ROWS_IN_VIEW}>
          {(row) => {
            const action = script[order[row]!]!;
            const text = describeAction(action);
            return (
              <>
                <button type="button" className="list-row" title="Go to this moment" onClick={() => seek(action.at)}>
                  <span className="mono muted">{clockText(action.at)}</span>
                  <span className="truncate">{text}</span>
                </button>
                <IconButton small icon={Trash2} label={`Remove: ${text}`} onClick={() => remove([order[row]!])} />
              </>
            );
          }}
        </VirtualRows>
      )}
      <p className="timeline-legend muted" aria-hidden>
        <span className="timeline-mark" data-kind="action" /> action
        <span className="timeline-mark" data-kind="dead-letter" /> dead letter
        <span className="timeline-mark" data-kind="drop" /> dropped
      </p>
    </>
  );
}
