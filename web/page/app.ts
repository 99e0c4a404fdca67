/** The page's one board, which every part of the page shares. */
import type { Message } from "../../wasm/types.ts";
import { Face } from "../element/face.ts";
import { Player } from "../element/player.ts";
import type { Status } from "../worker/protocol.ts";

export const player = new Player({ memoryLimit: 512 << 20, analyse: true });
export const face = new Face(player, true);
export const { stage, t } = player;
export const { hand } = face;

export const redraw = () => player.changed();
export const say = ({ en, fr }: Message) => t(en, fr);

/** The controls are drawn only once there is a status, so what they call can count on one. */
export const status = () => player.status as Status;

export const phone = matchMedia("(max-width: 720px), (max-height: 480px)");
export const sideways = matchMedia("(min-width: 620px) and (max-height: 480px)");
