import { BellOff, Play, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Finding } from '../../analysis/findings/finding';
import type { Patch } from '../../scenario/patch';
import { showPolicy } from '../policies/chosenPolicy';
import { edit, offerUndo } from '../store/document';
import { revealNode } from '../store/selection';
import { Button, IconButton } from '../widgets/Button';
import { Sentence } from './Sentence';
import { showMe } from './showMe';

interface FindingRowProps {
  readonly finding: Finding;
  /** The document has changed since, so the fix may no longer fit it. */
  readonly stale: boolean;
}

function change(patches: readonly Patch[], confirmation: string): void {
  if (edit(patches)) offerUndo(confirmation);
}

export function FindingRow({ finding, stale }: FindingRowProps): ReactElement {
  const { rule, subject, node, path, message, advice, demonstration, fix } = finding;
  const operator = path[0] === 'operator_policies';
  const isPolicy = operator || path[0] === 'policies';
  const reveal = node ? () => revealNode(node) : isPolicy ? () => showPolicy({ name: subject, operator }) : undefined;
  const silence: Patch = { op: 'insert', path: ['silence'], value: { rule, subject } };
  return (
    <li className="review-row">
      <button
        type="button"
        className="review-subject mono truncate"
        title={subject}
        disabled={!reveal}
        onClick={reveal}
      >
        {subject || '(default)'}
      </button>
      <div className="grow">
        <p>
          <Sentence text={message} />
        </p>
        <p className="muted">
          <Sentence text={advice} />
        </p>
      </div>
      <div className="review-actions">
        {demonstration && (
          <Button small icon={Play} onClick={() => void showMe(demonstration)}>
            Show me
          </Button>
        )}
        {fix && (
          <Button
            small
            icon={Wrench}
            title={fix.label}
            aria-label={`Fix: ${fix.label}`}
            aria-disabled={stale}
            onClick={() => stale || change(fix.patches, `Done: ${fix.label}.`)}
          >
            <span className="truncate">{fix.label}</span>
          </Button>
        )}
        <IconButton
          small
          icon={BellOff}
          label={`Silence for ${subject}`}
          onClick={() => change([silence], `Silenced ${rule} for ${subject}.`)}
        />
      </div>
    </li>
  );
}
