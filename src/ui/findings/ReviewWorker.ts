import { wrap, type Remote } from 'comlink';
import type { ReviewApi } from '../../worker/reviewApi';

/** A worker whose work can be dropped at any moment, by ending it. */
export class ReviewWorker {
  private link: { worker: Worker; api: Remote<ReviewApi> } | null = null;
  private busy = false;

  /** One call at a time. One that is cancelled never settles. */
  async ask<Answer>(question: (api: Remote<ReviewApi>) => Promise<Answer>): Promise<Answer> {
    const { worker, api } = (this.link ??= start());
    this.busy = true;
    try {
      return await new Promise((resolve, reject) => {
        worker.onerror = (event) => {
          this.end();
          reject(new Error(event.message || 'Its script could not be loaded.'));
        };
        question(api).then(resolve, reject);
      });
    } finally {
      this.busy = false;
    }
  }

  cancel(): void {
    if (this.busy) this.end();
  }

  private end(): void {
    this.link?.worker.terminate();
    this.link = null;
    this.busy = false;
  }
}

function start(): { worker: Worker; api: Remote<ReviewApi> } {
  const worker = new Worker(new URL('../../worker/review.worker.ts', import.meta.url), { type: 'module' });
  return { worker, api: wrap<ReviewApi>(worker) };
}
