export interface CourseEntry {
  /** As in `#lesson=<id>`, and the name of its file. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
}

export interface CoursePart {
  readonly name: string;
  readonly lessons: readonly CourseEntry[];
}

export const COURSE_PARTS: readonly CoursePart[] = [
  {
    name: 'First steps',
    lessons: [
      { id: 'why-a-queue', title: 'Why a queue', summary: 'Outages, slow services and spikes' },
      { id: 'why-an-exchange', title: 'Why an exchange', summary: 'The five parts, and adding a subscriber' },
    ],
  },
  {
    name: 'Routing',
    lessons: [
      { id: 'direct', title: 'Direct exchanges', summary: 'Routing by an exact key' },
      { id: 'fanout', title: 'Fanout exchanges', summary: 'A copy each, or taking turns' },
      { id: 'topic', title: 'Topic exchanges', summary: 'Wildcards, and naming keys well' },
      { id: 'headers', title: 'Headers exchanges', summary: 'All, any, and choosing an exchange' },
      { id: 'unroutable', title: 'Unroutable messages', summary: 'Mandatory and alternate exchanges' },
    ],
  },
  {
    name: 'Consuming',
    lessons: [
      { id: 'acks', title: 'Acks', summary: 'Crashes, nacks and the requeue storm' },
      { id: 'prefetch', title: 'Prefetch and channels', summary: 'Sharing work fairly' },
    ],
  },
  {
    name: 'When messages fail',
    lessons: [
      { id: 'ttl', title: 'Time to live', summary: 'Which messages expire, and when' },
      { id: 'length-limits', title: 'Length limits', summary: 'What a full queue does' },
      { id: 'dead-letters', title: 'Dead letters', summary: 'The four reasons, and x-death' },
      { id: 'retry', title: 'Retry with back-off', summary: 'Wait, try again, then park' },
    ],
  },
  {
    name: 'In production',
    lessons: [
      { id: 'policies', title: 'Policies and arguments', summary: 'Changing a queue that is in use' },
      { id: 'poison-messages', title: 'Poison messages', summary: 'Delivery limits and Spring listeners' },
      { id: 'restart', title: 'Surviving a restart', summary: 'Durable, persistent, confirmed' },
      { id: 'clusters', title: 'Clusters', summary: 'Losing a node, and partitions' },
    ],
  },
];

export const COURSE: readonly CourseEntry[] = COURSE_PARTS.flatMap(({ lessons }) => lessons);

const FILES = import.meta.glob<string>('./course/*.jsonc', { query: '?raw', import: 'default' });

/** Fetches one lesson's text. Undefined if the course has no such lesson. */
export function loadLesson(id: string): Promise<string> | undefined {
  return FILES[`./course/${id}.jsonc`]?.();
}
