/** The choice among the patterns of a zip archive or a folder. */
import { html, nothing } from "lit/html.js";
import { baseName } from "../../../wasm/api/bundle.ts";
import type { ZipEntry } from "../../../wasm/api/zip.ts";
import { valueIn } from "../../client/widgets.ts";
import { dialogsText, libraryText } from "../../messages/index.ts";
import type { Workspace } from "../workspace/workspace.ts";

const SEARCHED_FROM = 20;
const MOST_SHOWN = 600;

export function offerPatterns(
  workspace: Workspace,
  patterns: ZipEntry[],
  open: (pattern: ZipEntry) => Promise<void>,
): void {
  const { say } = workspace;
  let sought = "";
  const search = (event: Event) => {
    sought = valueIn(event).trim().toLowerCase();
    workspace.changed();
  };
  const choice = (pattern: ZipEntry) => {
    const name = baseName(pattern.path);
    return html`<button type="button" @click=${workspace.trying(() => open(pattern))}>
      <span>${name}</span> <small>${pattern.path.slice(0, -name.length - 1)}</small></button>`;
  };
  workspace.showDialog({
    title: dialogsText.open.whichPattern(patterns.length),
    kind: patterns.length < SEARCHED_FROM ? "" : "wide",
    body() {
      const label = say(libraryText.search);
      const found = patterns.filter(({ path }) => path.toLowerCase().includes(sought));
      return html`${patterns.length < SEARCHED_FROM ? nothing : html`<input type="search" aria-label=${label} placeholder=${label} @input=${search} />`}
        <div class="choices">${found.slice(0, MOST_SHOWN).map(choice)}</div>
        ${found.length > MOST_SHOWN ? html`<p class="muted">${say(dialogsText.open.searchForOthers)}</p>` : nothing}`;
    },
  });
}
