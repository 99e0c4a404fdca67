/** The thumbnails of My work. Each needs its board loaded, so they are drawn singly, as they scroll into view. */
import type { Message } from "../../../wasm/messages/message.ts";
import type { BoardCanvas } from "../../client/board-canvas.ts";
import { Autosave } from "../storage/autosave.ts";
import type { Entry } from "../storage/records.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { blankThumbnail, drawThumbnail } from "./thumbnail.ts";

interface Picture {
  canvas: HTMLCanvasElement;
  /** The board's rule, which is known once the picture has been drawn. */
  rule?: Message;
}

export class WorkPictures {
  readonly #byKey = new Map<string, Picture>();
  /** The keys of the entries whose pictures are in view and not yet drawn. */
  readonly #wanted = new Set<string>();
  readonly #observer = new IntersectionObserver((changes) => this.#notice(changes));
  #drawing = Promise.resolve();

  constructor(
    private readonly workspace: Workspace,
    private readonly boardCanvas: BoardCanvas,
  ) {}

  of({ key }: Entry): Picture {
    const known = this.#byKey.get(key);
    if (known) return known;
    const picture = { canvas: blankThumbnail() };
    picture.canvas.dataset.key = key;
    this.#byKey.set(key, picture);
    this.#observer.observe(picture.canvas);
    return picture;
  }

  stop(): void {
    this.#observer.disconnect();
    this.#wanted.clear();
  }

  #notice(changes: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of changes) {
      const { key = "" } = (target as HTMLElement).dataset;
      if (isIntersecting) this.#wanted.add(key);
      else this.#wanted.delete(key);
      // An error is ignored here, because opening the entry reports it.
      this.#drawing = this.#drawing.then(() => this.#draw(key)).catch(() => {});
    }
  }

  async #draw(key: string): Promise<void> {
    const { workspace } = this;
    const picture = this.#byKey.get(key);
    if (!this.#wanted.delete(key) || !picture) return;
    this.#observer.unobserve(picture.canvas);
    const [, timeline] = (await workspace.part(Autosave).boards.read(key, "present")) ?? [];
    if (!timeline) return;
    const pieces = timeline.now.pieces.map((id) => timeline.bytes.get(id) as Uint8Array);
    picture.rule = (await drawThumbnail(workspace, this.boardCanvas, picture.canvas, pieces)).label;
    workspace.changed();
  }
}
