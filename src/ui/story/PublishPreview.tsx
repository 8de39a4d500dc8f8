import { ListChecks } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import type { Preview } from '../../analysis/story/previewPublish';
import { countOf } from '../../scenario/countOf';
import type { PublishInput } from '../../scenario/schema/publish';
import { addPublishCheck } from '../checks/addCheck';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Button } from '../widgets/Button';
import { Notice, type Tone } from '../widgets/Notice';
import { Popover } from '../widgets/Popover';
import { FIRST_BINDINGS, MORE_BINDINGS } from './ExchangeRouting';
import './preview.css';
import { ProseText } from './ProseText';
import { StepItem } from './StepItem';
import { useLitPath } from './useLitPath';

interface PublishPreviewProps {
  readonly publish: PublishInput;
  /** Whether to light its path on the canvas. */
  readonly lit: boolean;
}

export function PublishPreview({ publish, lit }: PublishPreviewProps): ReactElement | null {
  const [limit, setLimit] = useState(FIRST_BINDINGS);
  const query = useCallback<RunQuery<Preview>>((api) => api.explain.preview(publish, limit), [publish, limit]);
  // Full queues and alarms change with the clock, which is worth following only while the user is looking.
  const preview = useRunQuery(query, lit ? 'frame' : 'topology');
  useLitPath(lit && preview && !preview.refusal ? preview.path : null);
  if (!preview) return null;

  const { label, tone } = verdictOf(preview);
  const trigger = (
    <Button variant="ghost" className={`preview-verdict tone-${tone}`} title="See why, before sending">
      <span aria-live="polite">{label}</span>
    </Button>
  );
  return (
    <Popover label="Where it would go" side="top" widthPx={380} trigger={trigger}>
      <h2 className="visually-hidden">Where it would go</h2>
      {preview.refusal ? (
        <Notice tone="bad">
          <ProseText text={preview.refusal.text} />
        </Notice>
      ) : (
        <>
          <ol className="steps">
            {preview.steps.map((step, index) => (
              <StepItem
                key={index}
                step={step}
                tense="previewed"
                onMoreBindings={() => setLimit(limit * MORE_BINDINGS)}
              />
            ))}
          </ol>
          <Button
            small
            icon={ListChecks}
            className="preview-check"
            onClick={() => addPublishCheck(publish, preview.queues)}
          >
            Make this a check
          </Button>
        </>
      )}
    </Popover>
  );
}

function verdictOf({ refusal, queues, refusing, stalling, queueCount }: Preview): { label: string; tone: Tone } {
  if (refusal) return { label: refusal.label, tone: 'bad' };
  if (queues.length === 0) return { label: 'No queue', tone: 'bad' };
  if (stalling > 0) return { label: 'Would wait', tone: 'warn' };
  const label = `${(queues.length - refusing).toLocaleString('en')} of ${countOf(queueCount, 'queue')}`;
  return { label, tone: refusing > 0 ? 'warn' : 'good' };
}
