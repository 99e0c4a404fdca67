/** The dialog that lists the keyboard shortcuts, made from the table of commands. */
import { html } from "lit/html.js";
import { Keyboard } from "lucide";
import { keyLabel } from "../../client/keys.ts";
import { dialogsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import type { PageCommand, Workspace } from "../workspace/workspace.ts";

export function keys(workspace: Workspace): Contribution {
  const { say } = workspace;
  /** The labels of a command's keys. A modifier that its arrow keys share is written once. */
  const labels = ({ keys = [], browserKey }: PageCommand) => {
    const all = (browserKey ? [browserKey] : keys).map((key) => keyLabel(key, say));
    const shared = /^\w+\+(?=[←↑→↓])/.exec(all[0] ?? "")?.[0];
    return shared ? [shared + all.map((label) => label.slice(shared.length)).join("")] : all;
  };
  const row = (command: PageCommand) =>
    html`<div><dt>${labels(command).map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${say(command.label)}</dd></div>`;
  const run = () =>
    workspace.showDialog({
      title: dialogsText.menu.keys,
      kind: "wide",
      body: () =>
        html`<dl class="keys">${[...workspace.commands.values()].filter((command) => labels(command).length).map(row)}</dl>`,
    });
  return {
    commands: {
      keys: { label: dialogsText.menu.keys, icon: Keyboard, keys: ["?"], place: "menu: help", run },
    },
  };
}
