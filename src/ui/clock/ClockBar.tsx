import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { Guarded } from '../app/Guarded';
import { onDemand } from '../app/onDemand';
import { seek, setSpeed, step } from '../store/run';
import { useRun } from '../store/runState';
import { useShownRun } from '../store/shownRun';
import { IconButton } from '../widgets/Button';
import { Select } from '../widgets/Select';
import './clock.css';
import { SPEEDS, togglePlaying } from './clockCommands';
import { clockText } from './clockText';

const Timeline = onDemand(async () => (await import('../timeline/Timeline')).Timeline);

const SPEED_OPTIONS = SPEEDS.map((speed) => ({ value: String(speed), label: `${speed}×` }));

function ClockFace(): ReactElement {
  const timeMs = useShownRun((run) => run.timeMs);
  const restarts = useRun((run) => run.restarts);
  return (
    <div className="clock-face">
      <span className="mono" role="timer" aria-label="Simulated time">
        {clockText(timeMs)}
      </span>
      {restarts > 0 && (
        <span key={restarts} className="clock-restarted" aria-hidden>
          Design changed: run restarted
        </span>
      )}
    </div>
  );
}

export function ClockBar(): ReactElement {
  const playing = useRun((run) => run.playing);
  const speed = useRun((run) => run.speed);
  return (
    <section className="clock-bar" aria-label="Clock">
      <div className="clock-controls">
        <IconButton icon={RotateCcw} label="Restart" shortcut="R" onClick={() => seek(0)} />
        <IconButton icon={StepBack} label="Step back" shortcut="," onClick={() => step(-1)} />
        <IconButton
          className="clock-play"
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          shortcut="Space"
          onClick={togglePlaying}
        />
        <IconButton icon={StepForward} label="Step forward" shortcut="." onClick={() => step(1)} />
        <ClockFace />
        <Select
          aria-label="Speed"
          title="Speed ([ and ])"
          value={String(speed)}
          options={SPEED_OPTIONS}
          onChange={(value) => setSpeed(Number(value))}
        />
      </div>
      <div className="clock-timeline">
        <Guarded>
          <Timeline />
        </Guarded>
      </div>
    </section>
  );
}
