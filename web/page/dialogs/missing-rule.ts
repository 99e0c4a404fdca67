/** The dialog for a pattern whose rule is unknown or invalid. It asks for the rule's file, or for another rule. */
import { html, nothing } from "lit/html.js";
import { FolderOpen } from "lucide";
import { missingRuleOf } from "../../../wasm/api/rule-files.ts";
import { hasCode } from "../../../wasm/bindings/errors.ts";
import { button } from "../../client/widgets.ts";
import { messagesOf } from "../../client/words.ts";
import { commonText, rulesText } from "../../messages/index.ts";
import { chooseFiles } from "../storage/dropped.ts";
import { GivenRules } from "../workspace/given-rules.ts";
import { nameIn } from "../workspace/rule-text.ts";
import type { Field, Workspace } from "../workspace/workspace.ts";

interface Unopened {
  error: unknown;
  retry(): Promise<void>;
  openUnder(rule: string): Promise<void>;
  openFiles(files: File[]): Promise<void>;
}

export function askForRule(workspace: Workspace, { error, retry, openUnder, openFiles }: Unopened): void {
  const { say } = workspace;
  const given = workspace.part(GivenRules);
  const name = missingRuleOf(error);
  const choose = () => chooseFiles((files) => workspace.handler(() => openFiles(files))());
  const request = (name: string, field: Field) => {
    const paste = workspace.handler(() =>
      given.accept([{ name: nameIn(field("file")) ?? name, text: field("file") }]),
    );
    return html`<p>${hasCode(error, "BAD_RULE") ? say(messagesOf(error)) : nothing} ${say(rulesText.missing.instructions(name))}</p>
      <form @submit=${paste}>
        <textarea name="file" rows="4" required spellcheck="false" wrap="off" placeholder="@RULE ${name}"
          aria-label=${say(rulesText.missing.field)}></textarea>
        <div class="row end">
          ${button(FolderOpen, say(rulesText.missing.chooseFile), choose, { labelled: true, class: "soft" })}
          <button class="primary">${say(commonText.open)}</button>
        </div>
      </form>
      <h3>${say(rulesText.missing.orAnotherRule)}</h3>`;
  };
  workspace.showDialog({
    title: name ? rulesText.missing.title(name) : rulesText.missing.titleWithoutName,
    kind: "missing-rule",
    body: (field) => html`${name ? request(name, field) : html`<p>${say(messagesOf(error))}</p>`}
      <form class="row" @submit=${workspace.handler(() => openUnder(field("rule")))}>
        <input name="rule" value="B3/S23" aria-label=${say(commonText.rule)} required ?autofocus=${!name} spellcheck="false" />
        <button class=${name ? "soft" : "primary"}>${say(rulesText.missing.openCells)}</button>
      </form>`,
    onClose() {
      given.waiting = null;
    },
  });
  given.waiting = { name, retry };
}
