import { create } from 'zustand';
import type { PublishInput } from '../../scenario/schema/publish';
import { useDocument } from '../store/document';

export const ROUTING_KEY_ID = 'routing-key';

/** What the publish bar holds. An exchange or key that the user has not chosen follows the design. */
export const usePublishDraft = create<PublishInput>(() => ({}));

export function setDraft(draft: PublishInput): void {
  usePublishDraft.setState(draft, true);
}

useDocument.subscribe(({ opened }, before) => {
  if (opened !== before.opened) setDraft({});
});
