import { Wrench } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactElement } from 'react';
import type { Fix } from '../../analysis/routing/repair';
import type { WhyNot } from '../../analysis/story/whyNot';
import { nodeId, type NodeId } from '../../scenario/graphIds';
import { edit, offerUndo, useDocument } from '../store/document';
import { loadingWith, setPlaying } from '../store/run';
import { useRun } from '../store/runState';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { plainOptions, Select } from '../widgets/Select';
import { BindingList } from './BindingList';
import { ProseText } from './ProseText';

interface WhyNotQueueProps {
  readonly message: number;
  readonly reached: ReadonlySet<NodeId>;
}

export function WhyNotQueue({ message, reached }: WhyNotQueueProps): ReactElement | null {
  const queues = useRun((run) => run.topology?.queues);
  // No queue has the empty name, so it can stand for no choice.
  const [queue, setQueue] = useState('');
  const options = useMemo(() => {
    const names = [...(queues?.keys() ?? [])].filter((name) => name === queue || !reached.has(nodeId('queue', name)));
    return [{ value: '', label: 'this queue?' }, ...plainOptions(names.sort())];
  }, [queues, queue, reached]);
  if (options.length === 1) return null;
  return (
    <div className="why-not" role="group" aria-label="Why not">
      <label className="row">
        Why not
        <Select className="grow" aria-label="Why not this queue?" value={queue} options={options} onChange={setQueue} />
      </label>
      <div aria-live="polite">{queue !== '' && <Answer key={queue} message={message} queue={queue} />}</div>
    </div>
  );
}

function Answer({ message, queue }: { readonly message: number; readonly queue: string }): ReactElement | null {
  const answer = useRunQuery(
    useCallback<RunQuery<WhyNot>>((api) => api.explain.whyNot(message, queue), [message, queue]),
  );
  // A fix points into the document that the worker had, so it waits until the worker has the latest.
  const scenario = useDocument((state) => state.scenario);
  const current = useRun((run) => run.scenario === scenario);
  if (!answer) return null;
  const { reached, reason, binding, fix, timeMs } = answer;
  if (reached) {
    return (
      <Notice tone="good">
        <ProseText text={reason} />
      </Notice>
    );
  }
  return (
    <div className="why-not-answer">
      <p>
        <ProseText text={reason} />
      </p>
      {binding && <BindingList bindings={[binding]} />}
      {fix && (
        <div className="why-not-fix">
          <p className="grow">
            <ProseText text={fix.description} />
          </p>
          <Button small variant="primary" icon={Wrench} disabled={!current} onClick={() => apply(fix, timeMs)}>
            Apply fix
          </Button>
        </div>
      )}
    </div>
  );
}

function apply({ patches }: Fix, atMs: number): void {
  setPlaying(false);
  if (!loadingWith({ atMs, follow: true }, () => edit(patches))) return;
  offerUndo('The design is changed, and the run has started again and played up to this message.');
}
