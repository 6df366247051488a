import type { Message, Request, Result } from './messages.ts';

/** A worker that is asked one thing at a time. */
export class Connection {
  readonly #worker: Worker;
  #reject?: (reason: unknown) => void;
  isClosed = false;

  constructor(scriptUrl: string) {
    this.#worker = new Worker(scriptUrl, { type: 'module' });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close(new Error('Python broke off, perhaps for lack of memory.'));
    };
  }

  ask(request: Request, onOutput?: (text: string) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new Error('Python has stopped.');
      this.#reject = reject;
      this.#worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ('output' in data) onOutput?.(data.output);
        else if ('result' in data) resolve(data.result);
        else this.close(new Error(data.failure));
      };
      this.#worker.postMessage(request);
    });
  }

  /** Whatever was being asked fails with `reason`. */
  close(reason?: unknown): void {
    this.isClosed = true;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#reject?.(reason);
  }
}
