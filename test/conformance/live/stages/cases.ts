import { isFault, readCases, type Case } from '../../caseFormat';
import { describeDifference, judge, recorded } from '../compare';
import { Recorder } from '../player/Recorder';
import type { Stage } from './stage';

/** Records the stored cases again, and checks that RabbitMQ still does what they say. */
export const casesStage: Stage = async ({ broker, only, keep }) => {
  const cases = readCases().filter((stored) => stored.id.startsWith(only) && !stored.steps.some(isFault));
  const outcomes = await Recorder.lend(await broker(), (recorder) => {
    const recordAgain = async (stored: Case) => {
      const verdict = await judge(recorder, stored.steps);
      if (!('index' in verdict)) return true;
      console.log(`${stored.id}\n${describeDifference(stored.steps, verdict, 'stored')}`);
      keep({ ...stored, steps: recorded(stored.steps, (await recorder.record(stored, 3)).seen) });
      return false;
    };
    return Promise.all(cases.map(recordAgain));
  });
  console.log(`${outcomes.filter(Boolean).length} of ${cases.length} cases came out as stored`);
  return outcomes.every(Boolean);
};
