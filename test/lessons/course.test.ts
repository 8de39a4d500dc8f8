import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findMistakes } from '../../src/analysis/findings/findMistakes';
import { COURSE, loadLesson } from '../../src/lessons/course';
import { rightOptions } from '../../src/simulation/judge/answers';
import { judge } from '../../src/simulation/judge/judge';
import { read } from '../scenario/documents';
import { courseLesson, mark } from './lessonFiles';
import { record } from './recording';

/** What each lesson's explanations take the answers to be, in order: a choice without its reason, or the queues reached. */
const ANSWERS: Record<string, string[]> = {
  'why-a-queue': ['None', 'None'],
  'why-an-exchange': ['invoices', 'None'],
  direct: ['archive', 'pager archive', ''],
  fanout: ['emails crm cleanup', 'Three'],
  topic: [
    'orders failures everything',
    'everything',
    'payments everything',
    'everything',
    'One',
    '`eu.order.refunded`',
  ],
  headers: ['either', 'both either', 'as-number', 'Topic'],
  unroutable: ['A confirm, as if all were well', 'strays', ''],
  acks: ['Three', 'Nothing', '300 times'],
  prefetch: ['Five', 'Five', 'It carries on'],
  ttl: ['No', 'Two', 'No'],
  'length-limits': ['The oldest', 'All five', 'None'],
  'dead-letters': ['No', 'Two', 'Nowhere'],
  retry: ['Sends it round for ever', 'Three', 'Not until A has left'],
  policies: ['The application gets an error', 'Two', 'Six'],
  'poison-messages': ['21 times', 'Twice', 'No', 'It is requeued, up to the limit', 'One'],
  restart: ['One', 'None', 'All three', 'No', 'One'],
  clusters: ['Two', 'All five', 'No', 'They wait, and arrive after all', 'Twice'],
};

test('the course lists every lesson file', () => {
  expect(readdirSync('src/lessons/course').sort()).toEqual(COURSE.map(({ id }) => `${id}.jsonc`).sort());
});

describe.each(COURSE)('$id', async ({ id, title }) => {
  const lesson = await courseLesson(id);
  const steps = lesson.steps.map((step, index) => ({ ...step, index, scene: read(lesson.sceneText(index)) }));

  test('has its title, ends in a challenge, and links only to lessons that exist', async () => {
    expect(lesson.scenario.title).toBe(title);
    expect(steps.at(-1)!.challenge).toBeDefined();
    const linked = Array.from((await loadLesson(id)!).matchAll(/#lesson=([\w-]+)/g), ([, target]) => target);
    expect(COURSE.map((entry) => entry.id)).toEqual(expect.arrayContaining(linked));
  });

  test('the engine gives the answers that the text explains', () => {
    const answers = steps.flatMap(({ predict, scene, watch }) => {
      if (!predict) return [];
      const options = predict.publish ? scene.queues.map(({ name }) => name) : predict.choices.map(({ text }) => text);
      return rightOptions(scene, predict, watch)
        .map((index) => options[index]!.split(':')[0])
        .join(' ');
    });
    expect(answers).toEqual(ANSWERS[id]);
  });

  test('the right choice does not stand out as the one without a reason', () => {
    for (const { predict, scene, watch } of steps) {
      if (!predict?.choices.some(({ text }) => text.includes(': '))) continue;
      expect(predict.choices[rightOptions(scene, predict, watch)[0]!]!.text).toContain(': ');
    }
  });

  test('every stated outcome comes true, and every story offered exists', () => {
    for (const { scene, outcomes, watch, predict, story = 0 } of steps) {
      if (watch === undefined) continue;
      expect(outcomes.length > 0 || predict?.count !== undefined).toBe(true);
      expect(outcomes.filter(({ at = watch }) => at > watch)).toEqual([]);
      expect(judge(scene, outcomes, watch).filter(({ holds }) => !holds)).toEqual([]);
      expect(record(scene, watch).all('published').length).toBeGreaterThanOrEqual(story);
    }
  });

  test.each(steps.filter(({ challenge }) => challenge))(
    '$title: fails as given, and passes with its solution',
    ({ index, challenge }) => {
      const given = mark(lesson, index, lesson.sceneText(index));
      expect(given.passed).toBe(false);
      expect(given.verdicts.find(({ holds }) => !holds)?.counterExample?.message).toBeGreaterThan(0);
      expect(challenge!.hints.length).toBeGreaterThan(1);

      const solved = mark(lesson, index, lesson.solutionText(index));
      expect(solved).toMatchObject({ passed: true, unmet: [], overruled: [], reconfiguredLive: false });
      expect(findMistakes(solved.trial).filter(({ severity }) => severity === 'error')).toEqual([]);
    },
  );
});

test('the error that the lesson on policies quotes is the broker’s', async () => {
  const lesson = await courseLesson('policies');
  const quoted = /^406 (.*)$/m.exec(lesson.steps[0]!.explain)![1]!;
  const [{ refusal } = {}] = record(read(lesson.sceneText(0)), 500).all('action-done');
  expect(refusal).toMatchObject({ code: 406, text: expect.stringContaining(quoted) });
});

test('x-death is as the lesson on dead letters describes it', async () => {
  const lesson = await courseLesson('dead-letters');
  const step = lesson.steps.findIndex(({ title }) => title === 'Reading x-death');
  const [letter] = record(read(lesson.sceneText(step)), 4000).entered('dead');
  expect(letter!.copy.message.deaths).toMatchObject([
    { queue: 'held', reason: 'expired', count: 1 },
    { queue: 'parcels', reason: 'rejected', count: 1 },
  ]);
});
