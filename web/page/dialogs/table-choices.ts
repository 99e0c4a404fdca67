/** The part of the rule dialog that lists the remembered rule tables, and leads to the editor. */
import { html, nothing } from "lit/html.js";
import { FilePenLine, X } from "lucide";
import { ruleFileOf } from "../../../wasm/api/rule-files.ts";
import { button } from "../../client/widgets.ts";
import { boardText, rulesText } from "../../messages/index.ts";
import { RuleFiles } from "../storage/rule-files.ts";
import { Rules } from "../workspace/rules.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { showEditor } from "./rule-table.ts";

/** Loads the names of the remembered tables, and gives the template that lists them. */
export async function tableChoices(workspace: Workspace) {
  const { say } = workspace;
  const [files, rules] = [workspace.part(RuleFiles), workspace.part(Rules)];
  let names = await files.names();
  async function refresh(): Promise<void> {
    names = await files.names();
    workspace.changed();
  }
  const remembered = (name: string) => {
    const use = workspace.handler(async () => {
      await rules.change(await rules.ofFile({ name, text: (await files.find(name)) ?? "" }));
      workspace.finishDialog();
    });
    const forget = workspace.handler(async () => {
      const text = (await files.find(name)) ?? "";
      await files.forget(name);
      await refresh();
      workspace.notices.add({
        message: rulesText.table.forgotten(name),
        offer: { label: boardText.commands.undo, accept: () => files.remember({ name, text }).then(refresh) },
      });
    });
    return html`<div><button type="button" aria-pressed=${name === workspace.status.rule.base} @click=${use}>${name}</button>
      ${button(X, say(rulesText.table.forget(name)), forget)}</div>`;
  };
  const edit = workspace.handler(() => showEditor(workspace));
  return () => {
    const label = ruleFileOf(workspace.status.rule) ? say(rulesText.table.edit) : say(rulesText.table.write);
    return html`<h3>${say(rulesText.table.heading)}</h3>
      <div class="row">${button(FilePenLine, label, edit, { labelled: true, class: "soft" })}</div>
      ${names.length ? html`<div class="remembered">${names.map(remembered)}</div>` : nothing}`;
  };
}
