import { decodeText } from '../../formats/decodeText';
import type { ImportOptions } from '../../formats/definitions/importDefinitions';
import { InputError } from '../../formats/InputError';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../scenario/limits';
import type { ImportAnswer, ImportApi } from '../../worker/importApi';
import { TaskWorker } from '../store/TaskWorker';

const worker = new TaskWorker<ImportApi>(
  () => new Worker(new URL('../../worker/import.worker.ts', import.meta.url), { type: 'module' }),
);

/** `readInput`, off the page's thread. A later call takes the place of one that has not ended. */
export async function readInWorker(
  source: File | string,
  options: ImportOptions,
): Promise<Exclude<ImportAnswer, { kind: 'refused' }>> {
  if (source instanceof File && source.size > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  const input = source instanceof File ? decodeText(await source.bytes()) : source;
  worker.cancel();
  // Ending the worker lets go of the file's secrets, and of the memory that a large one took.
  const answer = await worker.ask<ImportAnswer>((api) => api.read(input, options)).finally(() => worker.end());
  if (answer.kind === 'refused') throw new InputError(answer.reason);
  return answer;
}
