// Reads cases on standard input, one to a line, and prints what Warren's broker does at each step.
import { createInterface } from 'node:readline';
import { Player } from './adapter/Player';
import type { Case } from './caseFormat';

for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim() === '') continue;
  const { id, nodes, steps } = JSON.parse(line) as Case;
  const player = new Player({ nodes });
  console.log(JSON.stringify({ id, saw: steps.map((step) => player.play(step)) }));
}
