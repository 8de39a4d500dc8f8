import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../../scenario/countOf';
import { HELP } from '../../../scenario/help/fieldHelp';
import { LIMITS } from '../../../scenario/limits';
import { useRun } from '../../store/runState';
import { ActionButton, RunningBroker } from './RunningBroker';

interface Props {
  readonly name: string;
}

interface PauseButtonProps extends Props {
  readonly kind: 'producer' | 'consumer';
  readonly paused: boolean;
}

function PauseButton({ kind, name, paused }: PauseButtonProps): ReactElement {
  const verb = paused ? 'Resume' : 'Pause';
  const pause = kind === 'producer' ? { pause_producer: name } : { pause_consumer: name };
  const resume = kind === 'producer' ? { resume_producer: name } : { resume_consumer: name };
  return (
    <ActionButton
      aria-label={`${verb} ${kind}`}
      action={paused ? resume : pause}
      done={paused ? 'Resumed' : 'Paused'}
      help={HELP.action[`${paused ? 'resume' : 'pause'}_${kind}`]}
    >
      {verb}
    </ActionButton>
  );
}

export function ProducerActions({ name }: Props): ReactElement | null {
  const producer = useRun((run) => run.producers.get(name));
  if (!producer) return null;
  return (
    <RunningBroker status={`${producer.state} · ${producer.published.toLocaleString('en')} sent`}>
      <ActionButton action={{ send: name }} done="Sent" help={HELP.action.send}>
        Send one now
      </ActionButton>
      <PauseButton kind="producer" name={name} paused={producer.state === 'paused'} />
    </RunningBroker>
  );
}

export function ConsumerActions({ name }: Props): ReactElement | null {
  const consumer = useRun((run) => run.consumers.get(name));
  if (!consumer) return null;
  const { instances, state } = consumer;
  return (
    <RunningBroker status={`${state} · ${countOf(instances, 'instance')}`}>
      <PauseButton kind="consumer" name={name} paused={state === 'paused'} />
      <ActionButton action={{ crash_consumer: name }} done="Crashed" help={HELP.action.crash_consumer}>
        Crash
      </ActionButton>
      <ActionButton
        icon={Plus}
        action={{ scale_consumer: { name, instances: instances + 1 } }}
        done="Added an instance"
        disabled={instances === LIMITS.consumerInstances}
        aria-label="Add instance"
      >
        Instance
      </ActionButton>
      <ActionButton
        icon={Minus}
        action={{ scale_consumer: { name, instances: instances - 1 } }}
        done="Removed an instance"
        disabled={instances === 0}
        aria-label="Remove instance"
      >
        Instance
      </ActionButton>
    </RunningBroker>
  );
}
