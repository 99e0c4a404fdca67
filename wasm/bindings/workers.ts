/** Workers, in the same form in Node and in a browser. */

export interface AnyWorker<Request> {
  postMessage(request: Request): void;
  terminate(): unknown;
  /** In Node, lets the program end while the worker runs. */
  unref?(): void;
}

/** Hears each message of a worker, or of its crash. */
export type Listener<Reply> = (reply: Reply | { crash: string }) => void;

export const coreCount = (): number =>
  globalThis.process?.getBuiltinModule?.("node:os").availableParallelism() ??
  globalThis.navigator?.hardwareConcurrency ??
  1;

/** Passes the messages and the errors of a browser's worker to `listener`. */
export function listening<Reply>(worker: Worker, listener: Listener<Reply>): Worker {
  worker.onmessage = ({ data }) => listener(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener({ crash: event.message ?? "it could not start" });
  };
  return worker;
}

/** Gives a function that starts workers from a string, so that a user's bundler has no second file to find. */
export function workersOf<Request, Reply>(source: string, name: string) {
  let url: string | undefined;
  return (listener: Listener<Reply>): AnyWorker<Request> => {
    const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
    if (threads) {
      // An empty `execArgv` keeps the program's own loaders and flags from applying to the worker.
      return new threads.Worker(source, { eval: true, execArgv: [] })
        .on("message", listener)
        .on("error", (error) => listener({ crash: String(error) }));
    }
    url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return listening(new Worker(url, { name }), listener);
  };
}
