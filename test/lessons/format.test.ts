import { readFileSync } from 'node:fs';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { LessonSource } from '../../src/lessons/LessonSource';
import { rename } from '../../src/scenario/edits/rename';
import { LESSON_HELP } from '../../src/scenario/help/lessonHelp';
import { readScenario } from '../../src/scenario/readScenario';
import { claimSchema } from '../../src/scenario/schema/lesson';
import { rightOptions } from '../../src/simulation/judge/answers';
import { judge } from '../../src/simulation/judge/judge';
import { Markdown } from '../../src/ui/lessons/Markdown';
import { codeBlocks } from '../docs/codeBlocks';
import { edited, read } from '../scenario/documents';
import { mark } from './lessonFiles';

const PAGE = 'docs/teaching.md';
const example = codeBlocks(PAGE, 'jsonc')[0]!.code;

test('the lesson in the docs works as described', () => {
  read(example);
  const lesson = new LessonSource(example);
  expect(rightOptions(read(lesson.sceneText(0)), lesson.steps[0]!.predict!)).toEqual([]);
  expect(mark(lesson, 1, lesson.sceneText(1)).passed).toBe(false);
  expect(mark(lesson, 1, lesson.solutionText(1)).passed).toBe(true);
});

test('every field of a lesson is in the docs', () => {
  const page = readFileSync(PAGE, 'utf8');
  const { scene: _sections, ...parts } = LESSON_HELP;
  const fields = Object.values(parts).flatMap((lines) => Object.keys(lines));
  expect(fields.filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
});

test('a step holds no answers, and its values stay exact', () => {
  const lesson = new LessonSource(`{ "lesson": { "steps": [{ "title": "", "explain": "secret",
    "scene": { "queues": [{ "name": "q", "arguments": { "a": 1.0, "__proto__": 9007199254740993 } }] } }] } }`);
  expect(lesson.sceneText(0)).not.toContain('secret');
  expect(lesson.sceneText(0)).toContain('{ "a": 1.0, "__proto__": 9007199254740993 }');
});

test('renaming a queue follows it into the lesson', () => {
  const renamed = edited(JSON.parse(example), (scenario) => rename(scenario, 'queue:alerts', 'pages'));
  const lesson = new LessonSource(JSON.stringify(renamed));
  expect(lesson.steps[1]!.challenge!.goals[0]!.queue).toBe('pages');
  expect(mark(lesson, 1, lesson.solutionText(1)).passed).toBe(true);
});

const goals = [{ text: '', measure: 'lost', is: 0 }];

test.each([
  [{ predict: { choices: [{ text: 'a' }] } }, /A prediction is one of/],
  [{ predict: { count: { measure: 'lost' }, choices: [{ text: 'a', is: 0 }] } }, /Say with "watch"/],
  [{ watch: '1s', challenge: { goals } }, /a step of its own/],
  [{ challenge: { goals: [{ text: '', measure: 'lost' }] } }, /Give "is", "min" or "max"/],
  [
    { challenge: { goals: [{ text: '', measure: 'lost', queue: 'q', is: 0 }] } },
    /"lost" cannot be narrowed by "queue"/,
  ],
  [{ challenge: { goals, editable: { consumers: ['prefech'] } } }, /prefetch/],
])('a step that makes no sense is refused: %j', (step, message) => {
  const { scenario, problems } = readScenario(JSON.stringify({ lesson: { steps: [{ title: '', ...step }] } }));
  expect(scenario).toBeNull();
  expect(problems[0]!.message).toMatch(message);
});

test('a claim about each message is false when there is none, or when the run is too long to judge', () => {
  const claim = claimSchema.parse({ text: '', measure: 'died', each: true, is: 0 });
  expect(judge(read({}), [claim], 1000)).toMatchObject([{ holds: false, found: 'No such message was published.' }]);
  const storm = read({
    queues: [{ name: 'q' }],
    producers: [{ name: 'p', queues: ['q'] }],
    consumers: [{ name: 'c', queues: ['q'], processing_time: 0, rules: [{ do: 'requeue' }] }],
  });
  expect(judge(storm, [claim], 86_400_000)).toMatchObject([
    { holds: false, found: expect.stringMatching(/^Too much/) },
  ]);
});

const html = (text: string) => renderToStaticMarkup(createElement(Markdown, { text }));

test('Markdown gives emphasis, code, lists and safe links', () => {
  expect(html('**a** `<b> & *` [c](https://example.org) [d](#lesson=ttl)\n\n- e & f')).toBe(
    '<div class="lesson-text"><p><strong>a</strong> <code class="is-short">&lt;b&gt; &amp; *</code> ' +
      '<a href="https://example.org" target="_blank" rel="noreferrer">c</a> <a href="#lesson=ttl">d</a></p>' +
      '<ul><li>e &amp; f</li></ul></div>',
  );
});

test.each([
  '<script>alert(1)</script>',
  'a <img src=x onerror=alert(1)> b',
  '![picture](https://example.org/a.png)',
  '[a](javascript:alert(1)) [b](data:text/html,x) [c](//example.org) [d](#v1=abc) <javascript:alert(1)>',
  '[a][r]\n\n[r]: javascript:alert(1)',
])('Markdown makes no element of %s', (text) => {
  expect(html(text).replaceAll(/<\/?(div class="lesson-text"|div|p)>/g, '')).not.toContain('<');
});

test.each([
  ['a long run of quotes', '>'.repeat(5000)],
  ['deep lists', `${'- '.repeat(2000)}a`],
  ['deep emphasis', `${'*'.repeat(200)}a${'*'.repeat(200)}`],
  ['16 levels', `${'>'.repeat(16)}a`],
  ['5,001 characters', '*a*'.padEnd(5001, '.')],
])('Markdown shows %s as plain text', (_, text) => {
  expect(html(text)).toBe(
    `<div class="lesson-text"><span class="is-plain">${text.replaceAll('>', '&gt;')}</span></div>`,
  );
});

test('Markdown is read up to its limits', () => {
  expect(html(`${'>'.repeat(15)}a`).match(/<blockquote>/g)).toHaveLength(15);
  expect(html('*a*'.padEnd(5000, '.'))).toContain('<em>a</em>');
});
