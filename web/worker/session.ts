/** One board in the worker: it runs in slices, and tells its viewer what has changed. */
import type { Board } from "../../wasm/board.ts";
import { type Failure, VivariumError } from "../../wasm/errors.ts";
import type { About, Identity, RuleInfo } from "../../wasm/types.ts";
import { takeFrame } from "./frames.ts";
import { History, type Moment } from "./history.ts";
import { Chore, Pace } from "./pace.ts";
import type { News, SessionOptions, Status, View } from "./protocol.ts";

const NEVER = Number.POSITIVE_INFINITY;
const SLICE_MILLISECONDS = 12;
/** Stepping back replays about this much work at most. */
const WORK_PER_WAYPOINT = 150;
/** The populations up to which a checkpoint is taken at once, while running, and at rest. */
const CHECKPOINT = { instant: 5_000n, running: 300_000n, resting: 3_000_000n };
/** A vast population in this little memory is a regular pattern, whose Macrocell is small. */
const COMPACT_BYTES = 8 << 20;
const WATCHED_POPULATION = 50_000n;

export function toFailure(error: unknown): Failure {
  if (error instanceof VivariumError) return { ...error };
  // The browser refused to make a string or an array that large; the board itself is unharmed.
  if (error instanceof RangeError) {
    const en = `The result is too large for this browser (${error.message}).`;
    return {
      code: "TOO_LARGE",
      messages: { en, fr: `Le résultat est trop grand pour ce navigateur (${error.message}).` },
    };
  }
  // The engine may be in any state: the page starts a new worker from its checkpoints.
  reportError(error);
  throw error;
}

export class Session {
  readonly history: History;
  readonly pace = new Pace();
  rule: RuleInfo;
  /** The state being painted, while a stroke holds the run still. */
  stroke: number | null = null;
  #about: About;
  #playing = false;
  #journey: Status["journey"] = null;
  #travellers: ((failure?: Failure) => void)[] = [];
  /** Generations asked of the engine and not yet done. */
  #owed = 0n;
  #work = 0;
  #view: View | null = null;
  #frameWanted = false;
  #shownSerial = -1;
  #unreported = false;
  #unsaved = false;
  #unwatched = false;
  #settled: Identity | null = null;
  #savedStart: { moment: Moment; text: string } | null = null;
  // While the engine has all it can do, it keeps over nine tenths of the time.
  readonly #reporting = new Chore(0.06, 30);
  readonly #saving = new Chore(0.01, 1000);
  readonly #savingAtRest = new Chore(0.1, 0);
  readonly #watching = new Chore(0.01, 400);

  constructor(
    readonly board: Board,
    readonly options: SessionOptions,
    private readonly tell: (news: News) => void,
  ) {
    this.history = new History(board, options.memoryLimit);
    this.rule = board.rule;
    this.#about = board.about;
  }

  /** The generation that the board is on, or on its way to. */
  get destination(): bigint {
    return this.#journey?.to ?? this.board.generation;
  }

  look(view: View | null): void {
    if (!this.#view) this.pace.restart();
    if (!view) this.#shownSerial = -1;
    this.#view = view;
    this.#frameWanted = view !== null;
  }

  play(): void {
    this.halt();
    this.history.branch();
    this.#playing = true;
    this.#saving.postpone();
    this.#watching.postpone();
  }

  /** Stops at the whole generation that the board is on. */
  halt(failure?: Failure): void {
    this.#playing = false;
    this.dropWork(failure);
  }

  /** Forgets the generations that were asked for, and lets a playing board ask afresh. */
  dropWork(failure?: Failure): void {
    this.#owed = 0n;
    this.#journey = null;
    this.#unreported = true;
    this.pace.restart();
    for (const arrive of this.#travellers.splice(0)) arrive(failure);
  }

  travel(target: bigint): void {
    const { first } = this.history.summary;
    const to = target < first ? first : target;
    if (to < this.board.generation) this.#settled = null;
    this.history.approach(to);
    this.#refresh();
    this.#playing = false;
    this.#journey = { from: this.board.generation, to };
    this.#owed = to - this.#journey.from;
    if (this.#owed) this.#advance();
    else this.dropWork();
  }

  /** Resolves at the end of the journey, with what cut it short if anything did. */
  arrival(): Promise<Failure | undefined> {
    return new Promise((resolve) => (this.#journey ? this.#travellers.push(resolve) : resolve(undefined)));
  }

  async change<T>(kind: "restart" | "edit" | "amend", apply: () => T | Promise<T>): Promise<T> {
    const result = await this.history.change(kind, apply);
    this.replaced();
    return result;
  }

  /** To be called when the cells have changed other than by running. */
  replaced(): void {
    this.#settled = null;
    this.dropWork();
    this.#refresh();
  }

  /**
   * Sends any change now, so that it arrives before the reply to the command that made it. When more
   * commands are waiting, as in a stroke or a scrub, the picture and the checkpoint wait for the last.
   */
  flush(hurried = false): void {
    if (hurried || this.stroke !== null) {
      if (this.#unreported) this.tell({ kind: "status", status: this.#status(), frame: null });
      return;
    }
    if (this.#unreported) this.#report();
    if (this.#unsaved && !this.#owed && this.board.population <= CHECKPOINT.instant) this.#checkpoint();
  }

  /** When `turn` next has something to do. */
  get dueAt(): number {
    return Math.min(this.#runAt, this.#reportAt, this.#saveAt, this.#watchAt);
  }

  turn(): void {
    try {
      if (this.#runAt <= performance.now()) {
        this.#owed ||= this.pace.take(performance.now());
        this.#advance();
      }
      if (this.#reportAt <= performance.now()) this.#reporting.run(() => this.#report());
      if (this.#watchAt <= performance.now()) this.#watching.run(() => this.#watch());
      if (this.#saveAt <= performance.now()) this.#saver.run(() => this.#checkpoint());
    } catch (error) {
      this.#stop(error);
    }
  }

  get #runAt(): number {
    if (this.#journey) return 0;
    if (!this.#playing || !this.#view || this.stroke !== null) return NEVER;
    if (this.#owed || this.pace.flatOut) return 0;
    return this.#frameWanted ? this.pace.dueAt : NEVER;
  }

  get #reportAt(): number {
    if (!this.#frameWanted) return NEVER;
    if (this.#view?.serial !== this.#shownSerial) return 0;
    if (!this.#unreported) return NEVER;
    return this.#journey || (this.#playing && (this.#owed || this.pace.flatOut)) ? this.#reporting.dueAt : 0;
  }

  get #saveAt(): number {
    if (!this.#unsaved || this.#journey || this.stroke !== null) return NEVER;
    return this.#saver.dueAt;
  }

  get #saver(): Chore {
    return this.#playing ? this.#saving : this.#savingAtRest;
  }

  get #watchAt(): number {
    return this.#unwatched && !this.#settled && !this.#journey ? this.#watching.dueAt : NEVER;
  }

  #refresh(): void {
    this.rule = this.board.rule;
    this.#about = this.board.about;
    this.#unreported = this.#unsaved = true;
    this.#unwatched = false;
  }

  #advance(): void {
    const start = performance.now();
    const target = this.board.generation + this.#owed;
    const isNew = target > this.history.summary.last;
    try {
      const slice = () =>
        this.board[isNew ? "advance" : "replay"](target - this.board.generation, SLICE_MILLISECONDS);
      this.history.withRoom(slice, isNew);
    } finally {
      const { generation } = this.board;
      this.#owed = target - generation;
      this.history.reached(generation);
      this.#unreported = this.#unsaved = true;
      this.#unwatched = this.options.analyse;
    }
    this.#work += performance.now() - start;
    if (this.#journey && !this.#owed) this.dropWork();
  }

  #stop(error: unknown): void {
    const failure = toFailure(error);
    if (!this.#travellers.length) this.tell({ kind: "stopped", failure });
    this.halt(failure);
    this.#unwatched = false;
  }

  #report(): void {
    const { board, history } = this;
    const view = this.#view;
    this.#unreported = this.#frameWanted = false;
    this.#shownSerial = view?.serial ?? -1;
    const frame = view && history.withRoom(() => takeFrame(board, this.rule, view));
    if (frame) this.#view = { ...view, camera: frame.camera };
    this.tell({ kind: "status", status: this.#status(), frame });
    // The frame has just paid for bringing the tree up to date, so a snapshot is cheap now.
    if (this.#work < WORK_PER_WAYPOINT) return;
    this.#work = 0;
    optional(() => history.addWaypoint());
  }

  #status(): Status {
    const { board, history } = this;
    const { population } = board;
    const counted = this.options.analyse && this.rule.states.length > 2;
    return {
      ...history.summary,
      rule: this.rule,
      about: this.#about,
      generation: board.generation,
      population,
      bounds: board.bounds,
      census: counted ? board.census() : [0, Number(population)],
      playing: this.#playing,
      journey: this.#journey,
      settled: this.#settled,
      memoryUsed: board.memoryUsed,
    };
  }

  #watch(): void {
    this.#unwatched = false;
    if (this.board.population > WATCHED_POPULATION) return;
    const identity = optional(() => this.board.identify(360, 6));
    if (!identity?.period) return;
    this.#settled = identity;
    this.#unreported = true;
  }

  #checkpoint(): void {
    const { board, history } = this;
    const { population } = board;
    if (this.#playing && population > CHECKPOINT.running) return;
    this.#unsaved = false;
    const copy = () => {
      const now = board.save("macrocell");
      const moment = history.start;
      if (moment.generation === board.generation) {
        this.#savedStart = { moment, text: now };
        return { now, start: null };
      }
      if (this.#savedStart?.moment !== moment) {
        this.#savedStart = { moment, text: history.visit(moment, () => board.save("macrocell")) };
      }
      return { now, start: this.#savedStart.text };
    };
    const affordable = population <= CHECKPOINT.resting || board.memoryUsed <= COMPACT_BYTES;
    this.tell({ kind: "checkpoint", checkpoint: affordable ? optional(copy) : null });
  }
}

/** For work that the run can do without: null if the engine refuses it. */
export function optional<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof VivariumError) return null;
    throw error;
  }
}
