/** The page's part in a pattern's LifeViewer script. The worker obeys the rest, and the display draws it. */
import { Repeat } from "lucide";
import { placesCamera } from "../../../wasm/script/script.ts";
import { DEFAULT_SPEED, type Player } from "../../client/player.ts";
import { pageText } from "../../messages/index.ts";
import type { AutoCamera } from "../../worker/protocol.ts";
import type { Contribution } from "../feature.ts";
import type { Workspace } from "./workspace.ts";

/** Null unless the script aims the camera. */
export function scriptedCamera({ player, platform }: Workspace): AutoCamera | null {
  const script = player.scripted?.script;
  return script && (script.autofit || placesCamera(script))
    ? { pins: {}, still: platform.prefersReducedMotion() }
    : null;
}

/** For a file that has just been opened. Links and My work have their own record of how they were playing. */
export async function startScript(workspace: Workspace): Promise<void> {
  const { player, platform } = workspace;
  const script = player.scripted?.script;
  if (!script) return;
  if (script.speed) player.setSpeed(script.speed);
  const { opening } = player;
  if (opening !== null) await workspace.call("goTo", opening);
  const hasArrived = opening === null || opening === workspace.status.generation;
  if (script.autostart && hasArrived && !platform.prefersReducedMotion()) await workspace.call("play");
}

/** For a link or an entry of My work that has just been opened. */
export async function resumeScript(
  workspace: Workspace,
  scene: { loopOff?: boolean; start?: string },
): Promise<void> {
  workspace.player.setLimits(scene.loopOff ? { loop: null } : {});
  if (scene.start !== undefined) await workspace.call("goTo", BigInt(scene.start));
}

/** A script's speed ends with the script, unless the visitor has chosen another since. */
function giveSpeedBack(player: Player): void {
  let ownSpeed = DEFAULT_SPEED;
  let scriptSpeed: number | undefined;
  player.on("script", () => {
    const next = player.scripted?.script.speed;
    if (player.speed !== scriptSpeed) ownSpeed = player.speed;
    else if (next !== scriptSpeed) player.setSpeed(ownSpeed);
    scriptSpeed = next;
  });
}

export function script({ player }: Workspace): Contribution {
  const loops = () => player.limits.loop !== null;
  player.on("script", () => loops() || player.setLimits({}));
  giveSpeedBack(player);
  return {
    commands: {
      loop: {
        label: pageText.loop,
        icon: Repeat,
        place: "view",
        inMenuOnPhone: true,
        applies: () => Boolean(player.scripted?.script.loop),
        pressed: loops,
        run() {
          player.setLimits(loops() ? { loop: null } : {});
          player.changed();
        },
      },
    },
  };
}
