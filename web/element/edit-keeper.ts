/**
 * Keeps an edited board as plain data while its element is out of the page, so that the worker can free the board.
 */
import type { Player } from "../client/player.ts";
import type { Camera } from "../geometry/lattice.ts";
import type { Checkpoint } from "../worker/protocol.ts";
import type { Source } from "./sources.ts";

/** What the board was opened from. When the element returns, this tells whether it still names the same pattern. */
interface Opened {
  source: Source | null;
  markup: string;
  rule: string | undefined;
}

export interface KeptEdits extends Opened {
  checkpoint: Checkpoint;
  /** The camera if the reader had moved it, and otherwise null. */
  camera: Camera | null;
  playing: boolean;
}

export class EditKeeper {
  /** Whether the reader or `set` has changed a cell since the pattern was loaded. */
  isEdited = false;
  #checkpoint: Checkpoint | null = null;

  constructor(private readonly player: Player) {
    let knownEdits = 0;
    player.on("status", ({ edits }) => {
      this.isEdited ||= edits > knownEdits;
      knownEdits = edits;
    });
    player.on("checkpoint", (checkpoint) => {
      this.#checkpoint = checkpoint;
    });
  }

  /** Closes the player after any pending edit. Gives the board if it was edited, and otherwise null. */
  async close(opened: Opened): Promise<KeptEdits | null> {
    const { player } = this;
    const { viewer, status } = player;
    viewer.setVisible(false);
    // A failure means that the worker has died, and then its last checkpoint is kept instead.
    await player
      .call("endStroke", true)
      .then(() => (this.isEdited ? player.call("checkpoint") : undefined))
      .catch(() => {});
    player.close();
    const [checkpoint, camera] = [this.#checkpoint, viewer.autoCamera ? null : viewer.camera];
    return this.isEdited && checkpoint ? { ...opened, checkpoint, camera, playing: !!status?.playing } : null;
  }

  async restore({ checkpoint, camera, playing }: KeptEdits): Promise<void> {
    const { player } = this;
    const { viewer } = player;
    await viewer.keepPictureDuring(player.call("resume", checkpoint));
    this.isEdited = true;
    if (camera) viewer.moveTo(camera);
    else viewer.fit(viewer.autoCamera);
    if (playing) await player.call("play");
  }
}
