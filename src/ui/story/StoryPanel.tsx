import { SkipForward, UnfoldVertical } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import type { Story, StoryOptions } from '../../analysis/story/story';
import { MakeCheckButton } from '../checks/MakeCheckButton';
import { pauseAt } from '../store/run';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Button } from '../widgets/Button';
import { MessageDot } from '../widgets/MessageDot';
import { FIRST_BINDINGS, MORE_BINDINGS } from './ExchangeRouting';
import { FateBadges } from './FateBadges';
import { visibleSpaces } from './keyText';
import { MessageContents } from './MessageContents';
import { ProseText } from './ProseText';
import { StepItem } from './StepItem';
import './story.css';
import { useLitPath } from './useLitPath';
import { WhyNotQueue } from './WhyNotQueue';

const AT_FIRST: StoryOptions = { bindings: FIRST_BINDINGS, steps: 60, unfolded: false };

export function StoryPanel({ message }: { readonly message: number }): ReactElement {
  // The key drops what was unfolded or asked about the previous message.
  return <MessageStory key={message} message={message} />;
}

function MessageStory({ message }: { readonly message: number }): ReactElement {
  const [options, setOptions] = useState(AT_FIRST);
  const story = useRunQuery(
    useCallback<RunQuery<Story>>((api) => api.explain.story(message, options), [message, options]),
  );
  const path = useLitPath(story?.message ? story.path : null);
  return (
    <article className="story" aria-label={`Story of message ${message}`} aria-busy={!story}>
      <h2 className="row">
        {story?.message && <MessageDot routingKey={story.message.routingKey} />}
        Message {message}
      </h2>
      {story?.message && (
        <p className="story-origin muted">
          <code>{visibleSpaces(story.message.routingKey) || '(no key)'}</code> <ProseText text={story.publisher} />
        </p>
      )}
      {story && (
        <>
          <p>
            <ProseText text={story.summary} />
          </p>
          <FateBadges fates={story.fates} />
          {story.message && path && (
            <div className="story-asides">
              <WhyNotQueue message={message} reached={path.nodes} />
              <MessageContents message={story.message} />
              <MakeCheckButton message={story.message} />
            </div>
          )}
          <StorySteps story={story} options={options} onChange={(change) => setOptions({ ...options, ...change })} />
        </>
      )}
    </article>
  );
}

interface StoryStepsProps {
  readonly story: Story;
  readonly options: StoryOptions;
  readonly onChange: (change: Partial<StoryOptions>) => void;
}

function StorySteps({ story: { steps, hasMore, next }, options, onChange }: StoryStepsProps): ReactElement {
  return (
    <ol className="steps" aria-label="Steps">
      {steps.map((step, index) => (
        <StepItem
          key={index}
          step={step}
          onMoreBindings={() => onChange({ bindings: options.bindings * MORE_BINDINGS })}
        >
          {step.folded && !options.unfolded && (
            <Button small icon={UnfoldVertical} onClick={() => onChange({ unfolded: true })}>
              Show what is left out
            </Button>
          )}
        </StepItem>
      ))}
      {hasMore && (
        <li className="step foreseen">
          <Button small icon={UnfoldVertical} onClick={() => onChange({ steps: options.steps * 3 })}>
            Show more steps
          </Button>
        </li>
      )}
      {next && (
        <StepItem step={next} tense="foreseen">
          <Button small icon={SkipForward} onClick={() => pauseAt(next.timeMs)}>
            Jump there
          </Button>
        </StepItem>
      )}
    </ol>
  );
}
