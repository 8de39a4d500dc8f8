import { previewPublish, type Preview } from '../analysis/story/previewPublish';
import { publishSchema, type PublishInput } from '../scenario/schema/publish';
import type { Run } from '../simulation/Run';

export { tellStory as story } from '../analysis/story/tellStory';
export { whyNot } from '../analysis/story/whyNot';

export function preview(run: Run, { headers, ...fields }: PublishInput, bindingLimit: number): Preview {
  const publish = publishSchema.parse(fields);
  return previewPublish(run, headers ? { ...publish, headers } : publish, bindingLimit);
}
