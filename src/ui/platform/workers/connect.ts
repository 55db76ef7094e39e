import { wrap, type Remote } from 'comlink';

export type Connection<Api> = {
  ask<Answer>(request: (api: Remote<Api>) => Promise<Answer>): Promise<Answer>;
  /** Ends the worker, and rejects whatever it has not answered. */
  close(reason?: Error): void;
};

/** The page's end of a worker that answers requests. Comlink alone would wait forever for one that has crashed. */
export function connect<Api>(worker: Worker, onCrash?: () => void): Connection<Api> {
  const api = wrap<Api>(worker);
  const unanswered = new Set<(reason: Error) => void>();
  function close(reason = new Error('It was stopped.')): void {
    worker.terminate();
    for (const reject of unanswered) reject(reason);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    close(new Error(`The work stopped: ${event.message || 'its program did not arrive'}.`));
    onCrash?.();
  };
  return {
    close,
    ask: (request) =>
      new Promise((resolve, reject) => {
        unanswered.add(reject);
        void request(api)
          .then(resolve, reject)
          .finally(() => unanswered.delete(reject));
      }),
  };
}
