/** Holds every session of a worker, answers their requests in order, and gives each a turn in between. */
import { Board } from "../../wasm/api/board.ts";
import { toFailure } from "./failures.ts";
import { Deferred, type Report, type Request, type SessionEvent, type SessionOptions } from "./protocol.ts";
import type { Session } from "./session.ts";

/** After a longer turn, a session rests for as long as the turn took, so that the other sessions get their share. */
const LONG_TURN_MILLISECONDS = 8;

/** The kind of session and the commands that a worker has. The page's worker extends those of the element's. */
export interface Program<S extends Session = Session> {
  Session: new (board: Board, options: SessionOptions, emit: (event: SessionEvent) => void) => S;
  commands: Record<string, (session: S, ...args: never[]) => unknown>;
}

interface Scheduled<S> {
  session: S;
  restUntil: number;
}

const dueAt = ({ session, restUntil }: Scheduled<Session>) => Math.max(session.dueAt, restUntil);

export class Scheduler<S extends Session> {
  readonly #scheduled = new Map<number, Scheduled<S>>();
  readonly #opening = new Map<number, Promise<S>>();
  #requests = Promise.resolve();
  #backlog = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #woken = false;
  #closed = false;

  constructor(
    private readonly program: Program<S>,
    private readonly send: (report: Report) => void,
    /** Calls back as soon as any waiting requests have come in. */
    private readonly soon: (work: () => void) => void,
  ) {}

  /**
   * Requests are handled one at a time, because loading is asynchronous and nothing may run on a half-changed board.
   */
  receive(request: Request): void {
    this.#backlog++;
    this.#requests = this.#requests
      .then(() => this.#handle(request))
      .finally(() => {
        this.#backlog--;
        this.#wake();
      });
  }

  /** Stops a scheduler that runs outside a worker, as in tests. Ending a worker needs no such call. */
  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #wake(): void {
    if (!this.#woken) this.soon(() => this.#giveTurns());
    this.#woken = true;
  }

  #giveTurns(): void {
    const all = this.#scheduled;
    this.#woken = false;
    clearTimeout(this.#timer);
    if (this.#backlog || this.#closed) return;
    const began = performance.now();
    for (const [id, next] of [...all]) {
      const start = performance.now();
      if (start - began > LONG_TURN_MILLISECONDS) break;
      if (dueAt(next) > start) continue;
      next.session.turn();
      const end = performance.now();
      if (all.size > 1 && end - start > LONG_TURN_MILLISECONDS) next.restUntil = end + (end - start);
      // The session moves to the end of the map, so that the others come first next time.
      all.delete(id);
      all.set(id, next);
    }
    const wait = Math.min(...[...all.values()].map(dueAt)) - performance.now();
    if (wait <= 0) this.#wake();
    else if (Number.isFinite(wait)) this.#timer = setTimeout(() => this.#giveTurns(), Math.ceil(wait));
  }

  async #answer({ session: id, call, command, args }: Request & { kind: "call" }): Promise<void> {
    const refuse = (error: unknown) => this.send({ kind: "reply", call, failure: toFailure(error) });
    const reply = (result: unknown) => this.send({ kind: "reply", call, result });
    const flush = () =>
      this.#scheduled.get(id)?.session.flush(this.#backlog > 1 && this.#scheduled.size === 1);
    try {
      const session = await (this.#opening.get(id) as Promise<S>);
      const run = this.program.commands[command] as (session: S, ...args: unknown[]) => unknown;
      let result: unknown;
      try {
        result = await run(session, ...args);
      } finally {
        flush();
      }
      if (result instanceof Deferred) result.promise.finally(flush).then(reply).catch(refuse);
      else reply(result);
    } catch (error) {
      refuse(error);
    }
  }

  async #handle(request: Request): Promise<void> {
    const id = request.session;
    const session = this.#scheduled.get(id)?.session;
    if (request.kind === "call") return this.#answer(request);
    if (request.kind === "look") return session?.look(request.view);
    if (request.kind === "close") {
      session?.board.dispose();
      this.#scheduled.delete(id);
      this.#opening.delete(id);
      return;
    }
    const { options } = request;
    const opened = Board.open("", options).then((board) => {
      const session = new this.program.Session(board, options, (event) =>
        this.send({ ...event, session: id }),
      );
      this.#scheduled.set(id, { session, restUntil: 0 });
      return session;
    });
    this.#opening.set(id, opened);
    // A failure to open is given as the answer to each call.
    await Promise.allSettled([opened]);
  }
}
