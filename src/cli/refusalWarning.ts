import { countOf } from '../scenario/countOf';

/** For a command whose answer is about the rest of the design, and would otherwise look complete. */
export function refusalWarning(subject: string, refusals: number): string[] {
  if (refusals === 0) return [];
  return [
    `${subject} goes without what RabbitMQ refuses in ${countOf(refusals, 'declaration')}. "warren lint" has the reasons.`,
  ];
}
