/** Sends a board's status and frames to its viewer. */
import { type Job, NEVER, Throttle } from "./job.ts";
import type { Frame, View } from "./protocol.ts";

interface ReportSource {
  isBusy(): boolean;
  takeFrame(view: View): Frame;
  /** Sends the status, with a frame if there is one. */
  send(frame: Frame | null): void;
}

/** The viewer gets one frame for each that it asks for, so that neither thread gets ahead of the other. */
export class Reporter implements Job {
  /** Whether something has changed since the last report. */
  stale = false;
  wantsFrame = false;
  /** When the next frame is due though nothing has changed, as the camera is gliding. */
  redrawAt = NEVER;
  #view: View | null = null;
  #shownSerial = -1;
  // While the engine is busy, reports are throttled so that it keeps over nine tenths of the time.
  readonly #throttle = new Throttle(0.06, 30);

  constructor(private readonly source: ReportSource) {}

  get watching(): boolean {
    return this.#view !== null;
  }

  get dueAt(): number {
    if (!this.wantsFrame) return NEVER;
    if (this.#view?.serial !== this.#shownSerial) return 0;
    if (!this.stale) return this.redrawAt;
    return this.source.isBusy() ? this.#throttle.dueAt : 0;
  }

  look(view: View | null): void {
    if (!view) this.#shownSerial = -1;
    this.#view = view;
    this.wantsFrame = view !== null;
  }

  run(): void {
    this.#throttle.run(() => this.report());
  }

  report(): void {
    const view = this.#view;
    this.stale = this.wantsFrame = false;
    this.#shownSerial = view?.serial ?? -1;
    const frame = view && this.source.takeFrame(view);
    if (frame) this.#view = { ...view, camera: frame.camera };
    this.source.send(frame);
  }
}
