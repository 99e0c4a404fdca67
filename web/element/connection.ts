/** One worker serves every board on the page. If it dies, another takes over from the last checkpoints. */
import { type Failure, VivariumError } from "../../wasm/errors.ts";
import EngineWorker from "../worker/main.ts?worker&inline";
import type {
  Arguments,
  Command,
  News,
  Report,
  Request,
  Result,
  SessionOptions,
  View,
} from "../worker/protocol.ts";

/** Where the worker can hold no lock, this much silence after a question means that it is dead. */
const SILENCE_MILLISECONDS = 20_000;

/** The smallest module that uses a SIMD instruction. */
const SIMD_PROBE =
  "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x0a\x01\x08\0\x41\0\xfd\x0f\xfd\x62\x0b";

const NO_SIMD: Failure = {
  code: "NO_WEBASSEMBLY",
  messages: {
    en: "Vivarium needs WebAssembly SIMD, which this browser lacks or has turned off. A recent Firefox, Chrome, Edge or Safari has it.",
    fr: "Vivarium a besoin de WebAssembly SIMD, absent ou désactivé dans ce navigateur. Un Firefox, Chrome, Edge ou Safari récent convient.",
  },
};

const NO_WORKER: Failure = {
  code: "NO_WEBASSEMBLY",
  messages: {
    en: "The engine's worker stopped or could not start. A Content-Security-Policy must allow worker-src blob:.",
    fr: "Le worker du moteur s’est arrêté ou n’a pas pu démarrer. Une Content-Security-Policy doit autoriser worker-src blob:.",
  },
};

export const REMOVED: Failure = {
  code: "DISPOSED",
  messages: { en: "The element was removed from the page.", fr: "L’élément a été retiré de la page." },
};

interface Call {
  request: Request & { kind: "call" };
  resolve(result: unknown): void;
  reject(error: VivariumError): void;
  /** A call that has outlived one worker may be what killed it, so it gets no third. */
  retried: boolean;
}

interface Listener {
  hear(news: News): void;
  /** Called when the session has been opened afresh in a new worker. */
  recover(): void;
}

const connections = new Map<number, Connection>();
const calls = new Map<number, Call>();
let serial = 0;
let worker: Worker | null = null;
let locked = false;
let silence: ReturnType<typeof setTimeout> | undefined;

function hasSimd(): boolean {
  return globalThis.WebAssembly?.validate(Uint8Array.from(SIMD_PROBE, (byte) => byte.charCodeAt(0))) ?? false;
}

function startWorker(): Worker {
  const started = new EngineWorker();
  const died = () => worker === started && replaceWorker();
  locked = false;
  started.onerror = (event) => {
    event.preventDefault();
    died();
  };
  started.onmessage = ({ data }: MessageEvent<Report>) => {
    if (worker !== started) return;
    clearTimeout(silence);
    silence = undefined;
    if (data.kind === "alive") {
      locked = true;
      navigator.locks.request(data.lock, died);
    } else if (data.kind === "reply") settle(data.call, data.result, data.failure);
    else connections.get(data.session)?.listener.hear(data);
  };
  return started;
}

function settle(id: number, result: unknown, failure?: Failure): void {
  const call = calls.get(id);
  calls.delete(id);
  if (failure) call?.reject(new VivariumError(failure));
  else call?.resolve(result);
}

function stopWorker(): void {
  worker?.terminate();
  worker = null;
  clearTimeout(silence);
  silence = undefined;
}

function replaceWorker(): void {
  stopWorker();
  const unanswered = [...calls];
  for (const connection of connections.values()) connection.listener.recover();
  for (const [id, call] of unanswered) {
    if (call.retried || call.request.command === "resume") settle(id, undefined, NO_WORKER);
    else connections.get(call.request.session)?.post(call.request);
    call.retried = true;
  }
}

export class Connection {
  readonly #session = ++serial;
  #openIn: Worker | null = null;

  constructor(
    private readonly options: SessionOptions,
    readonly listener: Listener,
  ) {
    connections.set(this.#session, this);
  }

  async call<C extends Command>(command: C, ...args: Arguments<C>): Promise<Result<C>> {
    if (!connections.has(this.#session)) throw new VivariumError(REMOVED);
    if (!worker && !hasSimd()) throw new VivariumError(NO_SIMD);
    const request = { kind: "call", session: this.#session, call: ++serial, command, args } as const;
    this.post(request, true);
    return new Promise<unknown>((resolve, reject) => {
      calls.set(request.call, { request, resolve, reject, retried: false });
    }) as Promise<Result<C>>;
  }

  look(view: View | null, expectFrame: boolean): void {
    if (worker && this.#openIn === worker)
      this.post({ kind: "look", session: this.#session, view }, expectFrame);
  }

  post(request: Request, expectAnswer = false): void {
    worker ??= startWorker();
    if (this.#openIn !== worker)
      worker.postMessage({ kind: "open", session: this.#session, options: this.options });
    this.#openIn = worker;
    worker.postMessage(request);
    if (expectAnswer && !locked) silence ??= setTimeout(replaceWorker, SILENCE_MILLISECONDS);
  }

  close(): void {
    connections.delete(this.#session);
    for (const [id, { request }] of calls)
      if (request.session === this.#session) settle(id, undefined, REMOVED);
    if (!connections.size) stopWorker();
    else if (worker && this.#openIn === worker) this.post({ kind: "close", session: this.#session });
  }
}
