/**
 * The main thread's connection to the worker, which serves every board on a page. If the worker dies, a new one
 * carries on from each board's last checkpoint.
 */
import { type Failure, VivariumError } from "../../wasm/bindings/errors.ts";
import { hasSimd, NO_SIMD } from "../../wasm/bindings/simd.ts";
import { boardText } from "../messages/index.ts";
import type { Report, Request, SessionEvent, SessionOptions, View } from "../worker/protocol.ts";

/**
 * A worker's death is noticed when its Web Lock is freed. Without locks, it is presumed after this long a silence.
 */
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
  /** A call is sent again only once after a worker dies, because the call may be what killed the worker. */
  retried: boolean;
}

interface Client {
  options: SessionOptions;
  receive(event: SessionEvent): void;
  /** Called when the session must be opened afresh in a new worker. */
  recover(): void;
}

/** The worker starts with the first call, and stops when the last session closes. */
export class Connection {
  readonly #clients = new Map<number, Client>();
  readonly #calls = new Map<number, Call>();
  /** The sessions that the present worker knows. */
  readonly #openSessions = new Set<number>();
  #lastId = 0;
  #worker: Worker | null = null;
  #workerHoldsLock = false;
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly createWorker: () => Worker) {}

  /** Registers a client, and returns the id of its session. */
  open(client: Client): number {
    this.#clients.set(++this.#lastId, client);
    return this.#lastId;
  }

  async call(session: number, command: string, args: unknown[]): Promise<unknown> {
    if (!this.#clients.has(session)) throw new VivariumError(REMOVED);
    if (!this.#worker && !hasSimd()) throw new VivariumError(NO_SIMD);
    const request = { kind: "call", session, call: ++this.#lastId, command, args } as const;
    this.#post(request, true);
    return new Promise((resolve, reject) => {
      this.#calls.set(request.call, { request, resolve, reject, retried: false });
    });
  }

  /** Asks for the next frame of a view. A null view says that nobody can see the board. */
  look(session: number, view: View | null, expectFrame: boolean): void {
    if (this.#openSessions.has(session)) this.#post({ kind: "look", session, view }, expectFrame);
  }

  close(session: number): void {
    this.#clients.delete(session);
    for (const [id, { request }] of this.#calls) {
      if (request.session === session) this.#settle(id, undefined, REMOVED);
    }
    if (!this.#clients.size) this.#stop();
    else if (this.#openSessions.delete(session)) this.#worker?.postMessage({ kind: "close", session });
  }

  #post(request: Request, expectAnswer = false): void {
    const { session } = request;
    this.#worker ??= this.#start();
    if (!this.#openSessions.has(session)) {
      this.#worker.postMessage({ kind: "open", session, options: this.#clients.get(session)?.options });
    }
    this.#openSessions.add(session);
    this.#worker.postMessage(request);
    if (expectAnswer && !this.#workerHoldsLock)
      this.#silenceTimer ??= setTimeout(() => this.#replaceWorker(), SILENCE_MILLISECONDS);
  }

  #start(): Worker {
    const worker = this.createWorker();
    const died = () => this.#worker === worker && this.#replaceWorker();
    this.#workerHoldsLock = false;
    worker.onerror = (event) => {
      event.preventDefault();
      died();
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (this.#worker !== worker) return;
      this.#stopSilenceTimer();
      if (data.kind === "alive") {
        this.#workerHoldsLock = true;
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

  #stopSilenceTimer(): void {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = undefined;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#openSessions.clear();
    this.#stopSilenceTimer();
  }

  #replaceWorker(): void {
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
