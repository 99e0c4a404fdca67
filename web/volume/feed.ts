/** Fetches a board's faces from the worker whenever they change, but leaves the worker most of its time. */
import type { Faces, FacesRequest } from "../../wasm/api/faces.ts";
import type { Player } from "../client/player.ts";
import { sleep } from "../sleep.ts";

/** While the board runs, the pause after a fetch is this many times as long as the fetch took. */
const REST = 2;

export class Feed {
  /** The latest faces, and the request that they answer. */
  latest: { faces: Faces; request: FacesRequest } | null = null;
  #key = "";
  #isBusy = false;

  constructor(private readonly player: Player) {}

  forget(): void {
    this.latest = null;
    this.#key = "";
  }

  /** Asks for new faces if those at hand are out of date. The player's `change` event follows their arrival. */
  async refresh(request: FacesRequest): Promise<void> {
    const { player } = this;
    const { status } = player;
    if (this.#isBusy || status?.rule.grid !== "3d" || status.jump) return;
    const { cut, focus } = request;
    const key = [
      [status.revision, status.generation, status.rule.source],
      // The faces carry ages whenever the slice does.
      Boolean(player.viewer.frame?.ages?.length),
      cut.side ? Object.values(cut) : "",
      this.latest?.faces.isWhole === false ? Object.values(focus) : "",
    ].join();
    if (key === this.#key) return;
    this.#key = key;
    this.#isBusy = true;
    try {
      const started = performance.now();
      const faces = await player.call("faces", request);
      if (key === this.#key) this.latest = { faces, request };
      player.changed();
      if (player.running) await sleep(REST * (performance.now() - started));
    } finally {
      this.#isBusy = false;
      player.changed();
    }
  }
}
