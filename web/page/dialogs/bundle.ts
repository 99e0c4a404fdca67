/** The dialog for choosing one of the patterns in a zip archive or a folder. */
import { html, nothing } from "lit/html.js";
import { baseName } from "../../../wasm/api/bundle.ts";
import type { ZipEntry } from "../../../wasm/api/zip.ts";
import { dialogsText, libraryText } from "../../messages/index.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { SearchField } from "./search-field.ts";

const FEWEST_FOR_SEARCH = 20;
const MOST_SHOWN = 600;

export function offerPatterns(
  workspace: Workspace,
  patterns: ZipEntry[],
  open: (pattern: ZipEntry) => Promise<void>,
): void {
  const { say } = workspace;
  const search = new SearchField(workspace);
  const choice = (pattern: ZipEntry) => {
    const name = baseName(pattern.path);
    return html`<button type="button" @click=${workspace.handler(() => open(pattern))}>
      <span>${name}</span> <small>${pattern.path.slice(0, -name.length - 1)}</small></button>`;
  };
  workspace.showDialog({
    title: dialogsText.open.whichPattern(patterns.length),
    kind: patterns.length < FEWEST_FOR_SEARCH ? "" : "wide",
    body() {
      const found = patterns.filter(({ path }) => search.finds(path));
      return html`${patterns.length < FEWEST_FOR_SEARCH ? nothing : search.draw(say(libraryText.search), false)}
        <div class="choices">${found.slice(0, MOST_SHOWN).map(choice)}</div>
        ${found.length > MOST_SHOWN ? html`<p class="muted">${say(dialogsText.open.searchForOthers)}</p>` : nothing}`;
    },
  });
}
