/** The dialog that shows the board as the kata's text grid. */
import { html, nothing } from "lit/html.js";
import { StepForward, TextAlignStart } from "lucide";
import { fail } from "../../../wasm/bindings/errors.ts";
import { button } from "../../client/widgets.ts";
import { messagesOf } from "../../client/words.ts";
import { AXES, sideOf } from "../../geometry/lattice.ts";
import { commonText, dialogsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import { cellsVersion, Derived } from "../workspace/derived.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { copyButton } from "./copy-button.ts";

/** A text area with more characters than this would freeze the page. */
const LONGEST_TEXT = 300_000n;

async function readText(workspace: Workspace): Promise<string> {
  const { bounds } = workspace.status;
  const cells = AXES.reduce((n, axis) => n * (bounds ? sideOf(bounds, axis) : 1n), 1n);
  const text = cells <= LONGEST_TEXT && (await workspace.call("showText", workspace.language));
  if (text && text.length <= 4n * LONGEST_TEXT) return text;
  return fail("TOO_LARGE", dialogsText.textView.tooLarge);
}

export function textView(workspace: Workspace): Contribution {
  const { say } = workspace;
  const text = new Derived(
    workspace,
    () => `${cellsVersion(workspace)} ${workspace.language}`,
    () => readText(workspace),
  );
  let shown = "";
  const step = workspace.handler(() => workspace.call("step", 1n));

  function body() {
    const { value = "", error } = text.read();
    // The previous generation stays until the next has arrived, so that the text does not flicker.
    if (value || error) shown = value;
    return html`${error ? html`<p class="problem" role="alert">${say(messagesOf(error))}</p>` : nothing}
      <textarea readonly rows="16" wrap="off" aria-label=${say(dialogsText.textView.textGrid)} .value=${shown}></textarea>
      <div class="row end">
        ${button(StepForward, say(dialogsText.textView.nextGeneration), step, { labelled: true, class: "soft" })}
        ${copyButton(workspace, say(commonText.copy), value)}
      </div>`;
  }

  function run() {
    shown = "";
    const paused = workspace.call("pause");
    workspace.showDialog({ title: label, body });
    return paused;
  }
  const label = dialogsText.textView.title;
  return { commands: { textView: { label, icon: TextAlignStart, place: "menu: inspect", run } } };
}
