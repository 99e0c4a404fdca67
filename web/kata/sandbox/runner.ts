/** Keeps a sandbox ready for one programming language, and lends it to one run at a time. */
import { fail } from "../../../wasm/bindings/errors.ts";
import type { ProgrammingLanguage } from "../../../wasm/kata/call/shapes.ts";
import { kataPageText } from "../../messages/index.ts";
import { isSingleFile } from "../../site-file.ts";
import { fetchPython, type PythonFiles } from "./python-files.ts";
import { type Outcome, Sandbox } from "./sandbox.ts";

/** Python takes some seconds to start, and many more on an old tablet. */
const SECONDS_TO_START = 120;

/** Has the harness answer a request, which is JSON. */
export type Ask = (code: string, request: string, seconds: number) => Promise<Outcome>;

export class Runner {
  /** While Python is on its way, the part of it that has arrived. It stays at 1 while Python starts. */
  progress: number | null = null;
  #files: PythonFiles | undefined;
  #sandbox: Promise<Sandbox> | undefined;
  #lastRun: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly language: ProgrammingLanguage,
    private readonly changed: () => void,
  ) {}

  /** Starts a sandbox, unless there is one. After a failure, the next call tries again. */
  prepare(): Promise<Sandbox> {
    this.#sandbox ??= this.#start().catch((error) => {
      this.#sandbox = undefined;
      throw error;
    });
    return this.#sandbox;
  }

  /** Waits for earlier runs. Once `signal` is aborted, `ask` fails, so that the run ends at its next call. */
  run<T>(signal: AbortSignal, use: (ask: Ask) => Promise<T>): Promise<T> {
    const result = this.#lastRun.then(async () => {
      const sandbox = await this.prepare();
      let calls = 0;
      try {
        return await use(async (code, request, seconds) => {
          signal.throwIfAborted();
          return sandbox.send({ kind: "call", code, request, isFirst: calls++ === 0 }, seconds);
        });
      } finally {
        // JavaScript starts at once, so nothing that one run has changed need be left for the next.
        if (this.language === "javascript") sandbox.close();
        if (!sandbox.isOpen) this.#replaceSandbox();
      }
    });
    this.#lastRun = result.catch(() => {});
    return result;
  }

  #replaceSandbox(): void {
    this.#sandbox = undefined;
    // The results are drawn first. If it fails to start, the next run says so.
    setTimeout(() => this.prepare().catch(() => {}), 100);
  }

  async #start(): Promise<Sandbox> {
    try {
      const python = this.language === "python" ? await this.#pythonFiles() : undefined;
      // Pyodide needs a module worker, and `importScripts` a classic one.
      const sandbox = new Sandbox(python ? "module" : "classic");
      const { end } = await sandbox.send({ kind: "start", python }, SECONDS_TO_START);
      if (end.kind === "done") return sandbox;
      return fail("NO_WEBASSEMBLY", kataPageText.sandbox.cannotStart("cause" in end ? end.cause : end.kind));
    } finally {
      this.#setProgress(null);
    }
  }

  async #pythonFiles(): Promise<PythonFiles> {
    const words = kataPageText.sandbox;
    if (isSingleFile) fail("BAD_ARGUMENT", words.notInSingleFile);
    if (location.protocol === "file:") fail("BAD_ARGUMENT", words.needsServer);
    this.#setProgress(0);
    this.#files ??= await fetchPython((part) => this.progress !== null && this.#setProgress(part)).catch(
      (error) => fail("BAD_ARGUMENT", words.cannotFetch(error.message)),
    );
    this.#setProgress(1);
    return this.#files;
  }

  #setProgress(progress: number | null): void {
    this.progress = progress;
    this.changed();
  }
}
