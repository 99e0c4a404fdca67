/** Carries an edited board over the time that its element is out of the page, as plain data, so the board can be freed. */
import type { Player } from "../client/player.ts";
import type { Camera } from "../geometry/lattice.ts";
import type { Checkpoint } from "../worker/protocol.ts";
import type { Source } from "./sources.ts";

/** What the board was made from, by which the element can tell whether it still names the same pattern. */
interface Opened {
  source: Source | null;
  markup: string;
  rule: string | undefined;
}

export interface Kept extends Opened {
  checkpoint: Checkpoint;
  /** Null unless the reader had taken it over. */
  camera: Camera | null;
  playing: boolean;
}

export class EditKeeper {
  /** Whether the reader or `set` has changed a cell since the pattern was loaded. */
  isEdited = false;
  #checkpoint: Checkpoint | null = null;

  constructor(private readonly player: Player) {
    let known = 0;
    player.on("status", ({ edits }) => {
      this.isEdited ||= edits > known;
      known = edits;
    });
    player.on("checkpoint", (checkpoint) => {
      this.#checkpoint = checkpoint;
    });
  }

  /** Closes the player once the worker has made any edit that was on its way. Null if there is none to keep. */
  async close(opened: Opened): Promise<Kept | null> {
    const { player } = this;
    const { viewer, status } = player;
    viewer.setVisible(false);
    // If the worker has died, its last checkpoint is the best that there is.
    await player
      .call("endStroke", true)
      .then(() => (this.isEdited ? player.call("checkpoint") : undefined))
      .catch(() => {});
    player.close();
    const [checkpoint, camera] = [this.#checkpoint, viewer.autoCamera ? null : viewer.camera];
    return this.isEdited && checkpoint ? { ...opened, checkpoint, camera, playing: !!status?.playing } : null;
  }

  async restore({ checkpoint, camera, playing }: Kept): Promise<void> {
    const { player } = this;
    const { viewer } = player;
    await viewer.holding(player.call("resume", checkpoint));
    this.isEdited = true;
    if (camera) viewer.moveTo(camera);
    else viewer.fit(viewer.autoCamera);
    if (playing) await player.call("play");
  }
}
