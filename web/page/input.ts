/** Passes the window's events to the workspace: keys, pastes, drops, history moves and changes of visibility. */
import { pressKey } from "../client/keys.ts";
import { openFiles, openFolder, openSource } from "./dialogs/open-files.ts";
import { dropStraySecondClicks } from "./double-clicks.ts";
import { Autosave } from "./storage/autosave.ts";
import { foldersIn } from "./storage/dropped.ts";
import { Navigation } from "./storage/navigation.ts";
import { Clipboard } from "./tools/clipboard.ts";
import type { Workspace } from "./workspace/workspace.ts";

export function listenToWindow(workspace: Workspace, canvas: HTMLCanvasElement): void {
  dropStraySecondClicks();
  addEventListener("keydown", (event) => {
    const { dialog, player, commands, isInputBlocked } = workspace;
    const later = (work: () => unknown) => workspace.whenUnblocked(() => workspace.dialog || work());
    if (!dialog) pressKey(event, player, [...commands.values()], canvas, isInputBlocked ? later : undefined);
  });
  // After a click, Space and Enter should drive the board, not press the same button again.
  addEventListener("click", ({ detail, target }) => {
    const keepsFocus = workspace.dialog || isField(document.activeElement);
    if (detail && !keepsFocus && (target as Element).closest("button")) canvas.focus();
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    if (workspace.dialog || !clipboardData || isField(target)) return;
    const files = [...clipboardData.files];
    const text = clipboardData.getData("text/plain");
    workspace.reportFailureOf(
      files.length ? openFiles(workspace, files) : workspace.part(Clipboard).paste(text),
    );
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData("text/plain") ?? "";
    if (!files.length && (workspace.dialog || !text.trim() || isField(event.target))) return;
    event.preventDefault();
    const folders = foldersIn(event.dataTransfer);
    workspace.handler(async () => {
      if (folders) await openFolder(workspace, await folders);
      else await (files.length ? openFiles(workspace, files) : openSource(workspace, text));
    })();
  });
  addEventListener("popstate", () => workspace.reportFailureOf(workspace.part(Navigation).visit()));
  const save = () => workspace.reportFailureOf(workspace.part(Autosave).flush());
  document.addEventListener("visibilitychange", save);
  addEventListener("focus", save);
}

const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("textarea, input:not([type=range])");
