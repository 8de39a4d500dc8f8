import type { NodeKind } from './graphIds';

/** The list in the document that holds each kind of node. */
export const SECTION_OF = {
  producer: 'producers',
  exchange: 'exchanges',
  queue: 'queues',
  consumer: 'consumers',
  note: 'notes',
} as const satisfies Record<NodeKind, string>;

export const NODE_KINDS = Object.keys(SECTION_OF) as NodeKind[];
