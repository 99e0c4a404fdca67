/**
 * The card that a newcomer sees: a line that says what this is, and three ways to begin. It goes for good once the user
 * has done anything with a pattern.
 */
import "./welcome.css";
import { html, nothing } from "lit/html.js";
import { Code, Pencil, Sparkles, X } from "lucide";
import { button, icon } from "../../client/widgets.ts";
import { boardText, dialogsText, pageText } from "../../messages/index.ts";
import { preference, savePreference } from "../../preferences.ts";
import type { Contribution } from "../feature.ts";
import type { Workspace } from "../workspace/workspace.ts";

export function welcome(workspace: Workspace): Contribution {
  const { say, player, toolbox } = workspace;
  const text = pageText.welcome;
  let isNew = !preference("welcomed");
  let firstDocument = "";

  function end(): void {
    isNew = false;
    savePreference("welcomed", "yes");
    workspace.changed();
  }

  player.on("status", () => {
    const { revision, document } = workspace.status;
    if (!isNew || !revision) return;
    firstDocument ||= document.id;
    if (document.edited || document.id !== firstDocument || !["example", "link"].includes(document.origin))
      end();
  });

  async function draw(): Promise<void> {
    toolbox.take(toolbox.pen);
    await workspace.run("clear");
  }

  function note() {
    if (!isNew || !workspace.status.revision) return nothing;
    return html`<section class="welcome panel" aria-label=${say(text.title)}>
      <p><b>${say(text.title)}</b> <span>${say(text.line)}</span></p>
      ${button(X, say(boardText.dismiss), end, { class: "dismiss" })}
      <div class="ways">
        ${button(Pencil, say(text.draw), workspace.handler(draw), { labelled: true, class: "soft" })}
        ${button(
          Sparkles,
          say(text.showpiece),
          workspace.handler(() => workspace.run("showpiece")),
          { labelled: true, class: "primary" },
        )}
        <a href=${workspace.command("doKata").href ?? ""} @click=${end}>${icon(Code)}${say(dialogsText.menu.kata)}</a>
      </div>
    </section>`;
  }
  return { note };
}
