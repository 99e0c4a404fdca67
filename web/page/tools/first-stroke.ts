/** Helps with a first stroke: it pauses an example that is drawn on, and tells a newcomer how to move the view. */
import { inEveryLanguage } from "../../messages/compose.ts";
import { pageText } from "../../messages/index.ts";
import { preference } from "../../preferences.ts";
import { isExample } from "../../worker/page/protocol.ts";
import type { Contribution, Page } from "../feature.ts";
import type { Workspace } from "../workspace/workspace.ts";

export function firstStroke(workspace: Workspace, { boardCanvas }: Page): Contribution {
  const { player, toolbox } = workspace;
  const text = pageText.welcome;
  let hasDrawn = Boolean(preference("welcomed"));
  let press = { isOnPlayingExample: false, isTouch: false };

  boardCanvas.canvas.addEventListener("pointerdown", ({ pointerType }) => {
    const { document, playing } = workspace.status;
    press = { isOnPlayingExample: playing && isExample(document), isTouch: pointerType === "touch" };
  });

  // An example plays without being asked to, and would kill a new cell before it could be seen.
  toolbox.onStroke = () => {
    const pauses = press.isOnPlayingExample;
    if (pauses) player.callUnawaited("pause");
    const hints = [
      ...(pauses ? [text.pausedToDraw] : []),
      ...(hasDrawn ? [] : [press.isTouch ? text.panWithFingers : text.panWithMouse]),
    ];
    hasDrawn = true;
    press.isOnPlayingExample = false;
    const message = inEveryLanguage((language) => hints.map((hint) => hint[language]).join(" "));
    // The hints go once the user runs the board again.
    const { generation } = workspace.status;
    if (hints.length)
      workspace.notices.add({ message, holds: () => workspace.status.generation <= generation + 1n });
  };

  return {};
}
