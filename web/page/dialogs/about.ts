/** The caption with the pattern's name, and the dialog that gives its author, size and comments. */
import { html, nothing } from "lit/html.js";
import { Info } from "lucide";
import { fullCount } from "../../client/numbers.ts";
import { axesOf, sideOf } from "../../geometry/lattice.ts";
import { boardText, commonText, dialogsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import { Autosave } from "../storage/autosave.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { fact } from "./fact.ts";

export function about(workspace: Workspace): Contribution {
  const { say } = workspace;
  const autosave = workspace.part(Autosave);
  const label = dialogsText.about.title;

  function body() {
    const { about, rule, generation, population, bounds, memoryUsed } = workspace.status;
    const number = (value: bigint | number) => fullCount(value, workspace.language);
    const axes = axesOf(rule.grid);
    return html`<dl>
        ${fact(say(commonText.name), autosave.name)}${fact(say(commonText.author), about.author)}${fact(say(commonText.rule), say(rule.label))}
        ${fact(say(boardText.generation), number(generation))}${fact(say(boardText.population), number(population))}
        ${fact(say(dialogsText.about.size), bounds && axes.map((axis) => number(sideOf(bounds, axis))).join(" × "))}
        ${fact(say(dialogsText.about.memory), say(dialogsText.about.mebibytes(Math.ceil(memoryUsed / 2 ** 20))))}
      </dl>
      ${about.comments.length ? html`<p class="comments">${about.comments.join("\n")}</p>` : nothing}
      <div class="row end"><button type="button" class="soft" @click=${() => workspace.run("describe")}>${say(dialogsText.about.edit)}</button></div>`;
  }

  const run = () => workspace.showDialog({ title: label, body });

  function corner() {
    const { author, comments } = workspace.status.about;
    const { name } = autosave;
    if (!name && !author && !comments.length) return nothing;
    return html`<button type="button" class="caption" @click=${run}><b>${name || say(label)}</b> <small>${author}</small></button>`;
  }
  return { commands: { about: { label, icon: Info, place: "menu: inspect", run } }, corner };
}
