import { expect, test } from 'vitest';
import { COURSE } from '../../src/lessons/course';
import { applyPatches } from '../../src/scenario/json/applyPatches';
import { add, ALSO_RIGHT, remove, set, WRONG, type Attempt } from './attempts';
import { courseLesson, mark } from './lessonFiles';

async function challengesOf(id: string) {
  const lesson = await courseLesson(id);
  return { lesson, steps: lesson.steps.flatMap(({ challenge }, index) => (challenge ? [index] : [])) };
}

async function attempt({ lesson: id, challenge = 0, from, patches }: Omit<Attempt, 'idea'>) {
  const { lesson, steps } = await challengesOf(id);
  const step = steps[challenge]!;
  return mark(lesson, step, applyPatches(from ? lesson.solutionText(step) : lesson.sceneText(step), patches));
}

test.each(WRONG)('$lesson: $idea fails, and the learner is told why', async (wrong) => {
  const { passed, unmet, overruled } = await attempt(wrong);
  expect({ passed, overruled, told: unmet[0] }).toEqual({
    passed: false,
    overruled: [],
    told: expect.stringMatching(wrong.told),
  });
});

test.each(ALSO_RIGHT)('$lesson: $idea passes too', async (right) => {
  expect(await attempt(right)).toMatchObject({ passed: true, unmet: [] });
});

test.each(COURSE)('$id: every challenge has a wrong answer here, and no deletion passes it', async ({ id }) => {
  const { steps } = await challengesOf(id);
  for (const challenge of steps.keys()) {
    expect(WRONG.some((wrong) => wrong.lesson === id && (wrong.challenge ?? 0) === challenge)).toBe(true);
    for (const sections of [
      ['script', 'checks', 'producers', 'consumers'],
      ['exchanges', 'queues', 'bindings', 'policies'],
    ]) {
      expect((await attempt({ lesson: id, challenge, patches: sections.map(remove) })).passed).toBe(false);
    }
  }
});

test('changes to clients that the challenge does not allow are left out, and named', async () => {
  const patches = [
    set('consumers/0/processing_time', '1ms'),
    set('producers/0/count', 1),
    add('consumers', { name: 'extra', queues: ['emails'] }),
  ];
  expect(await attempt({ lesson: 'why-a-queue', patches })).toMatchObject({
    passed: false,
    overruled: ['checkout', 'mailer', 'extra'],
  });
});

test('a fix made on the running broker does not count, and the learner is told so', async () => {
  const patches = [add('script', { scale_consumer: { name: 'mailer', instances: 4 } })];
  expect(await attempt({ lesson: 'why-a-queue', patches })).toMatchObject({ passed: false, reconfiguredLive: true });
});

test('a design that RabbitMQ refuses does not pass, though it meets the goals', async () => {
  const marking = await attempt({ lesson: 'direct', from: 'solution', patches: [add('queues', { name: 'amq.mine' })] });
  expect(marking).toMatchObject({ passed: false, unmet: [], refusals: [expect.stringContaining('ACCESS_REFUSED')] });
});

test('the counter-example is the stretch in which the message goes wrong', async () => {
  const { verdicts } = await attempt({ lesson: 'ttl', patches: [] });
  expect(verdicts[0]!.counterExample).toEqual({ message: 1, fromMs: 1000, toMs: 6300 });
});
