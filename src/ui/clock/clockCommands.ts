import { setPlaying, setSpeed } from '../store/run';
import { useRun } from '../store/runState';

export const SPEEDS: readonly number[] = [0.1, 0.25, 0.5, 1, 2, 5, 10, 100, 1000];

export function togglePlaying(): void {
  setPlaying(!useRun.getState().playing);
}

export function changeSpeed(direction: 1 | -1): void {
  const { speed } = useRun.getState();
  setSpeed(SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed);
}
