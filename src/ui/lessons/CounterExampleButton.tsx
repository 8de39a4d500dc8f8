import { FastForward, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { CounterExample } from '../../simulation/judge/judge';
import { useRun } from '../store/runState';
import { selectMessage } from '../store/selection';
import { Button } from '../widgets/Button';
import { usePlayback } from './playback';

// It starts a little before its message is published, and ends once the dots have landed.
const LEAD_MS = 600;
const TAIL_MS = 1500;
const LONGEST_MS = 20_000;

interface Props {
  readonly trialText: string;
  readonly example: CounterExample;
}

/** Plays the trial where it fails, and picks out the message at fault as soon as that exists. */
export function CounterExampleButton({ trialText, example: { message, fromMs, toMs } }: Props): ReactElement {
  const [viewings, setViewings] = useState(0);
  const { isUnderWay, play, skip } = usePlayback();
  const isPublished = useRun(({ totals }) => message !== null && message <= totals.published);
  useEffect(() => {
    if (viewings > 0 && isPublished) selectMessage(message!);
  }, [viewings, isPublished, message]);

  async function watch(): Promise<void> {
    await play(trialText, Math.max(0, fromMs - LEAD_MS), Math.min(toMs + TAIL_MS, fromMs + LONGEST_MS));
    setViewings(viewings + 1);
  }

  return (
    <Button icon={isUnderWay ? FastForward : Play} onClick={isUnderWay ? skip : () => void watch()}>
      {isUnderWay ? 'Skip to the end' : 'Watch it go wrong'}
    </Button>
  );
}
