import { wrap, type Remote } from 'comlink';

/** A worker that starts when it is first asked, and whose work can be dropped at any moment, by ending it. */
export class TaskWorker<Api> {
  private link: { worker: Worker; api: Remote<Api> } | null = null;
  private busy = false;

  constructor(private readonly createWorker: () => Worker) {}

  /** One call at a time. One that is cancelled never settles. */
  async ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer> {
    const { worker, api } = (this.link ??= this.start());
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

  end(): void {
    this.link?.worker.terminate();
    this.link = null;
    this.busy = false;
  }

  private start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.createWorker();
    return { worker, api: wrap<Api>(worker) };
  }
}
