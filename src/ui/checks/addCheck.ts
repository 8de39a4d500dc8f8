import type { CheckInput } from '../../scenario/schema/check';
import type { PublishInput } from '../../scenario/schema/publish';
import { edit } from '../store/document';
import { showToast } from '../store/toasts';
import { openPanel } from '../store/view';

export function addCheck(check: CheckInput): boolean {
  return edit([{ op: 'insert', path: ['checks'], value: check }]);
}

/** Adds the check that this message reaches exactly these queues. Only what routing looks at is kept. */
export function addPublishCheck({ exchange, routing_key, headers }: PublishInput, queues: readonly string[]): void {
  const publish = { exchange, routing_key, ...(headers?.size ? { headers } : {}) };
  if (!addCheck({ publish, reaches: queues.toSorted() })) return;
  showToast('Check added. It runs again on every edit.', { label: 'Show checks', run: () => openPanel('checks') });
}
