import { plainText } from '../../src/analysis/prose';
import type { Step } from '../../src/analysis/story/story';
import { tellStory } from '../../src/analysis/story/tellStory';
import { readScenario } from '../../src/scenario/readScenario';
import { Run } from '../../src/simulation/Run';

export function runOf(scenario: object | string, atMs: number) {
  const reading = readScenario(typeof scenario === 'string' ? scenario : JSON.stringify(scenario));
  if (!reading.scenario) throw new Error(JSON.stringify(reading.problems));
  const run = new Run(reading.scenario);
  run.seek(atMs);
  return run;
}

export function stepText({ title, chain = [], text, routing, history }: Step) {
  const bindings = routing?.bindings.map(({ reason }) => reason) ?? [];
  const parts = [...chain, text, ...bindings, routing?.remark ?? [], history ?? []].map(plainText);
  return `${plainText(title)}: ${parts.filter(Boolean).join(' ')}`;
}

/** A message's story as plain lines. */
export function read(scenario: object, atMs: number, message = 1) {
  const story = tellStory(runOf(scenario, atMs), message);
  const lines = story.steps.map(stepText);
  return {
    ...story,
    summary: plainText(story.summary),
    titles: story.steps.map(({ title }) => plainText(title)),
    text: lines.join('\n'),
    next: story.next && `${plainText(story.next.title)} at ${story.next.timeMs}`,
  };
}
