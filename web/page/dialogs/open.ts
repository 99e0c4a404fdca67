/** The dialog in which a pattern is pasted or its file is chosen. */
import { html } from "lit/html.js";
import { FolderOpen } from "lucide";
import { button } from "../../client/widgets.ts";
import { commonText, dialogsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import { chooseFiles } from "../storage/dropped.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { openFiles, openSource } from "./open-files.ts";

export function openPattern(workspace: Workspace): Contribution {
  const { say } = workspace;

  const choose = () => chooseFiles((files) => workspace.handler(() => openFiles(workspace, files))());
  const run = () =>
    workspace.showDialog({
      title: label,
      body: (field) => html`<form @submit=${workspace.handler(() => openSource(workspace, field("pattern")))}>
        <label for="pattern">${say(dialogsText.open.instructions)}</label>
        <textarea id="pattern" name="pattern" rows="9" required autofocus spellcheck="false" wrap="off"
          placeholder=${"........\n....*...\n...**...\n........"}></textarea>
        <div class="row end">
          ${button(FolderOpen, say(dialogsText.open.chooseFile), choose, { labelled: true, class: "soft" })}
          <button class="primary">${say(commonText.open)}</button>
        </div>
      </form>`,
    });
  const label = dialogsText.open.title;
  return { commands: { open: { label, icon: FolderOpen, keys: ["o"], place: "menu: file", run } } };
}
