/** The commands of the first screen: running, rules, tools, history and the view. */
import {
  Box,
  Dices,
  Hexagon,
  type IconNode,
  LocateFixed,
  Palette,
  Redo2,
  Skull,
  Square,
  Trash2,
  Undo2,
} from "lucide";
import type { Message } from "../../../wasm/messages/message.ts";
import { boardCommands } from "../../client/commands.ts";
import { shortCount } from "../../client/numbers.ts";
import { inEveryLanguage } from "../../messages/compose.ts";
import { commonText, pageText } from "../../messages/index.ts";
import { Framing } from "./framing.ts";
import { clear, type DEFAULT_RULES, randomise } from "./opening.ts";
import { Rules } from "./rules.ts";
import type { PageCommand, Workspace } from "./workspace.ts";

function ruleCommands(workspace: Workspace): Record<string, PageCommand> {
  const rules = workspace.part(Rules);
  const grid = (which: keyof typeof DEFAULT_RULES, icon: IconNode, label: Message): PageCommand => ({
    label,
    icon,
    place: "grid",
    run: () => workspace.blockingInput(() => rules.changeGrid(which)),
    pressed: () => workspace.status.rule.grid === which,
  });
  const variant = (which: "zombies" | "colours", icon: IconNode, label: Message): PageCommand => ({
    label,
    icon,
    place: "variant",
    run: () => workspace.blockingInput(() => rules.vary({ [which]: !workspace.status.rule[which] })),
    pressed: () => workspace.status.rule[which],
    enabled: () => workspace.status.rule.takesSwitches,
  });
  return {
    square: grid("square", Square, commonText.square),
    hexagonal: grid("hexagonal", Hexagon, commonText.hexagonal),
    "3d": grid("3d", Box, commonText.threeD),
    zombies: variant("zombies", Skull, commonText.zombies),
    colours: variant("colours", Palette, commonText.colours),
  };
}

/** Says so when an edit or a selection interrupts a jump, which would otherwise seem to have arrived. */
function reportAbandonedJumps(workspace: Workspace): void {
  const briefly = (count: bigint) => inEveryLanguage((language) => shortCount(count, language));
  let reported: bigint | null = null;
  workspace.player.on("status", () => {
    const { interruptedJumpTarget: to, generation } = workspace.status;
    if (to !== null && to !== reported) {
      workspace.notices.add({
        message: pageText.jumpAbandoned(briefly(generation), briefly(to)),
        holds: () => workspace.status.interruptedJumpTarget === to,
        offer: { label: pageText.carryOn, accept: () => workspace.call("goTo", to) },
      });
    }
    reported = to;
  });
}

export function basicCommands(workspace: Workspace) {
  const { player, viewer, toolbox } = workspace;
  const shared = boardCommands(player, toolbox);
  const framing = workspace.part(Framing);
  /** Undoes or redoes, and brings the pattern into view if that changed the document, grid or generation. */
  const revert = (how: "undo" | "redo") => async () => {
    const before = workspace.status;
    await workspace.call(how);
    const { document, rule, generation } = workspace.status;
    const isSameBoard = document.id === before.document.id && rule.grid === before.rule.grid;
    if (!isSameBoard || generation !== before.generation) framing.reveal();
  };
  async function reset(): Promise<void> {
    await Promise.all([player.reset(), workspace.call("forgetRun")]);
    framing.reveal();
  }
  reportAbandonedJumps(workspace);
  const commands: Record<string, PageCommand> = {
    ...shared,
    ...ruleCommands(workspace),
    reset: { ...shared.reset, run: reset },
    move: { ...shared.move, place: "tools" },
    draw: { ...shared.draw, place: "tools" },
    erase: { ...shared.erase, place: "tools" },
    undo: {
      ...shared.undo,
      icon: Undo2,
      place: "history",
      run: revert("undo"),
      enabled: () => workspace.status.canUndo,
    },
    redo: {
      ...shared.redo,
      icon: Redo2,
      place: "history",
      run: revert("redo"),
      enabled: () => workspace.status.canRedo,
    },
    follow: {
      label: pageText.follow,
      icon: LocateFixed,
      keys: ["c"],
      place: "view",
      run: () => viewer.follow(!viewer.following),
      pressed: () => viewer.following,
    },
    randomise: {
      label: pageText.randomFill,
      icon: Dices,
      place: "board",
      inMenuOnPhone: true,
      run: () => workspace.whenUnblocked(() => randomise(workspace)),
    },
    clear: {
      label: pageText.clear,
      icon: Trash2,
      place: "board",
      inMenuOnPhone: true,
      run: () => workspace.whenUnblocked(() => clear(workspace)),
    },
  };
  return { commands };
}
