/**
 * Changes the rule of an element's whole timeline, so that Reset then shows the start under the new rule.
 *
 * The change also keeps the present cells, which the old rule led to. They become an anchor of the timeline, as an
 * edit does. But nobody drew them, so they are forgotten once the board goes back to an earlier generation.
 *
 * A rule may have no place for some cells or states. So the start and the edits are always converted from their
 * originals, and come back whole under a later rule that can hold them.
 */
import type { Board } from "../../wasm/api/board.ts";
import type { History, Moment } from "./history.ts";

export class TimelineRules {
  /** The anchors that a change of rule made, as opposed to the start and the edits. */
  readonly #kept = new WeakSet<Moment>();
  /** For each converted anchor, the anchor as it was first made. */
  readonly #originals = new WeakMap<Moment, Moment>();

  constructor(
    private readonly board: Board,
    private readonly history: History,
  ) {}

  /** The start, or the edit, that the board has run from. */
  get lastEdit(): Moment {
    const { anchors, anchor, start } = this.history;
    return anchors.findLast((one) => one.generation <= anchor.generation && !this.#kept.has(one)) ?? start;
  }

  /** Converts each anchor up to the present with `convert`. This must be called within `History.change`. */
  convertedPast(convert: () => void): Moment[] {
    const { board, history } = this;
    const past = history.anchors.filter(({ generation }) => generation <= board.generation);
    const originals = past.map((anchor) => {
      const original = this.#originals.get(anchor);
      return original && history.notes.resources?.includes(original) ? original : anchor;
    });
    history.notes = { ...history.notes, resources: originals };
    return originals.map((original) =>
      history.visit(original, () => {
        convert();
        const converted = history.capture();
        if (this.#kept.has(original)) this.#kept.add(converted);
        this.#originals.set(converted, original);
        return converted;
      }),
    );
  }

  /** Notes, after a change of rule, that the new anchor is a copy of `converted`, and so has the same original. */
  noteShown(converted: Moment): void {
    this.#originals.set(this.history.anchor, this.#originals.get(converted) as Moment);
  }

  /** Notes, after a change of rule, that the new anchor holds cells which a run led to, and is no edit. */
  noteKeptCells(): void {
    this.#kept.add(this.history.anchor);
  }

  /** Drops the anchors after the present once the board has gone back, unless one of them is an edit. */
  forgetLater(): void {
    const { anchors, anchor } = this.history;
    if (anchors.every((one) => one.generation <= anchor.generation || this.#kept.has(one)))
      this.history.branch();
  }
}
