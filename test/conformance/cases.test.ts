import { expect, test } from 'vitest';
import { Player } from './adapter/Player';
import { asRecorded, readCases } from './caseFormat';

test.each(readCases().map((recorded) => [recorded.id, recorded] as const))('%s', (_id, { nodes, steps }) => {
  const player = new Player({ nodes });
  for (const [index, step] of steps.entries()) {
    expect(asRecorded(step.saw, player.play(step)), `step ${index + 1} (${step.op})`).toStrictEqual(step.saw);
  }
});
