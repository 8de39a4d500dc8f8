import { FolderOpen, Pin, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import '../findings/review.css';
import { useDocument } from '../store/document';
import { Button, IconButton } from '../widgets/Button';
import { EmptyState } from '../widgets/EmptyState';
import { FileButton } from '../widgets/FileButton';
import { Notice } from '../widgets/Notice';
import { plainOptions, Select } from '../widgets/Select';
import { compareWithFile, pinBaseline, replaceBaseline, type VhostQuestion } from './baseline';
import './diff.css';
import { DiffReport } from './DiffReport';
import { useDiff } from './store';

function BaselineBar(): ReactElement {
  const baseline = useDocument((state) => state.baseline);
  const [question, setQuestion] = useState<VhostQuestion | null>(null);
  const compare = (file: File, vhost?: string): void => void compareWithFile(file, vhost).then(setQuestion);
  return (
    <div className="review-bar">
      <span className="grow truncate">
        Baseline: <strong>{baseline?.label ?? 'none'}</strong>
      </span>
      {question && (
        <Select
          aria-label="Vhost to compare with"
          autoFocus
          value=""
          options={[{ value: '', label: 'Choose a vhost…' }, ...plainOptions(question.vhosts)]}
          onChange={(vhost) => compare(question.file, vhost)}
        />
      )}
      <Button small icon={Pin} onClick={pinBaseline}>
        Pin this design
      </Button>
      <FileButton small icon={FolderOpen} label="File to compare with" onFile={compare}>
        Compare with a file
      </FileButton>
      {baseline && <IconButton small icon={Trash2} label="Remove the baseline" onClick={() => replaceBaseline(null)} />}
    </div>
  );
}

export function DiffPanel(): ReactElement {
  const { scenario, baseline, diff, failure } = useDiff();
  const current = useDocument((state) => state.baseline);
  const stale = useDocument((state) => state.scenario !== scenario || state.baseline !== baseline);
  // "No change" must never linger from an earlier design, though a list of changes may while it is brought up to date.
  const isShown = diff && current === baseline && (!stale || diff.changes.length > 0);
  return (
    <div className="review" aria-busy={stale}>
      <BaselineBar />
      {!current ? (
        <EmptyState title="Nothing to compare with yet">
          Pin this design, then change it. Every class of message that would reach different queues is listed here.
        </EmptyState>
      ) : failure ? (
        <Notice tone="bad" role="alert">
          The designs could not be compared. {failure}
        </Notice>
      ) : isShown ? (
        <DiffReport diff={diff} />
      ) : (
        <EmptyState title="Comparing…" />
      )}
    </div>
  );
}
