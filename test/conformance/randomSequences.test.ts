import { describe, expect, it } from 'vitest';
import type { Step } from './caseFormat';
import { Planner, type Intent } from './live/random/Planner';
import { Rehearsal } from './live/random/Rehearsal';
import { shrink } from './live/random/shrink';

const toDeadQueue = (queue: string): Step => ({
  op: 'queue.declare',
  queue,
  args: { 'x-max-length': 0, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' },
});

describe('random sequences', () => {
  it('leave out a step that is a race, and count it', () => {
    const racing: Step = { op: 'publish', exchange: '', key: 'a', body: 'm1', headers: { CC: ['b'] } };
    const alone: Step = { op: 'publish', exchange: '', key: 'a', body: 'm2' };
    const design: Step[] = [{ op: 'queue.declare', queue: 'dead' }, toDeadQueue('a'), toDeadQueue('b')];
    const { steps, races } = new Rehearsal([...design, racing, alone, { op: 'drain', queues: ['dead'] }]);
    expect(races).toHaveLength(1);
    expect(steps.at(-1)!.saw.queues!.dead!.map(({ body }) => body)).toEqual(['m2']);
  });

  it('shrink to the steps and options that matter', async () => {
    const culprit: Intent = { op: 'queue.declare', queue: 'odd', durable: true, args: { needed: 1, spare: 2 } };
    const planner = new Planner(1);
    const plan = [...planner.design(), culprit, ...planner.traffic(40)];
    const small = await shrink(plan, async (candidate) => JSON.stringify(candidate).includes('needed'));
    expect(small).toEqual([{ op: 'queue.declare', queue: 'odd', args: { needed: 1 } }]);
  });
});
