/** One worker serves every board on a page. If it dies, another takes over from the last checkpoints. */
import { type Failure, VivariumError } from "../../wasm/bindings/errors.ts";
import { hasSimd, NO_SIMD } from "../../wasm/bindings/simd.ts";
import { boardText } from "../messages/index.ts";
import type { Report, Request, SessionEvent, SessionOptions, View } from "../worker/protocol.ts";

/** Where the worker can hold no lock, this much silence after a question means that it is dead. */
const SILENCE_MILLISECONDS = 20_000;

const NO_WORKER: Failure = {
  code: "NO_WEBASSEMBLY",
  messages: boardText.workerStopped,
};

export const REMOVED: Failure = {
  code: "DISPOSED",
  messages: boardText.elementRemoved,
};

interface Call {
  request: Request & { kind: "call" };
  resolve(result: unknown): void;
  reject(error: VivariumError): void;
  /** A call that has outlived one worker may be what killed it, so it gets no third. */
  retried: boolean;
}

interface Client {
  options: SessionOptions;
  receive(event: SessionEvent): void;
  /** Called when the session must be opened afresh in a new worker. */
  recover(): void;
}

/** The main thread's end of a worker, which starts with the first call and stops with the last session. */
export class Connection {
  readonly #clients = new Map<number, Client>();
  readonly #calls = new Map<number, Call>();
  /** The sessions that the present worker knows. */
  readonly #opened = new Set<number>();
  #serial = 0;
  #worker: Worker | null = null;
  #locked = false;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly createWorker: () => Worker) {}

  /** Gives the number of a new session. */
  open(client: Client): number {
    this.#clients.set(++this.#serial, client);
    return this.#serial;
  }

  async call(session: number, command: string, args: unknown[]): Promise<unknown> {
    if (!this.#clients.has(session)) throw new VivariumError(REMOVED);
    if (!this.#worker && !hasSimd()) throw new VivariumError(NO_SIMD);
    const request = { kind: "call", session, call: ++this.#serial, command, args } as const;
    this.#post(request, true);
    return new Promise((resolve, reject) => {
      this.#calls.set(request.call, { request, resolve, reject, retried: false });
    });
  }

  look(session: number, view: View | null, expectFrame: boolean): void {
    if (this.#opened.has(session)) this.#post({ kind: "look", session, view }, expectFrame);
  }

  close(session: number): void {
    this.#clients.delete(session);
    for (const [id, { request }] of this.#calls) {
      if (request.session === session) this.#settle(id, undefined, REMOVED);
    }
    if (!this.#clients.size) this.#stop();
    else if (this.#opened.delete(session)) this.#worker?.postMessage({ kind: "close", session });
  }

  #post(request: Request, expectAnswer = false): void {
    const { session } = request;
    this.#worker ??= this.#start();
    if (!this.#opened.has(session)) {
      this.#worker.postMessage({ kind: "open", session, options: this.#clients.get(session)?.options });
    }
    this.#opened.add(session);
    this.#worker.postMessage(request);
    if (expectAnswer && !this.#locked)
      this.#silence ??= setTimeout(() => this.#replace(), SILENCE_MILLISECONDS);
  }

  #start(): Worker {
    const worker = this.createWorker();
    const died = () => this.#worker === worker && this.#replace();
    this.#locked = false;
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (this.#worker !== worker) return;
      this.#endSilence();
      if (data.kind === "alive") {
        this.#locked = true;
        navigator.locks.request(data.lock, died);
      } else if (data.kind === "reply") this.#settle(data.call, data.result, data.failure);
      else this.#clients.get(data.session)?.receive(data);
    };
    return worker;
  }

  #settle(id: number, result: unknown, failure?: Failure): void {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (failure) call?.reject(new VivariumError(failure));
    else call?.resolve(result);
  }

  #endSilence(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#opened.clear();
    this.#endSilence();
  }

  #replace(): void {
    this.#stop();
    const unanswered = [...this.#calls];
    for (const client of this.#clients.values()) client.recover();
    for (const [id, call] of unanswered) {
      if (call.retried || call.request.command === "resume") this.#settle(id, undefined, NO_WORKER);
      else this.#post(call.request);
      call.retried = true;
    }
  }
}
