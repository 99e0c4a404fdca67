/** The My work dialog, which lists the boards saved in this browser and opens, renames, deletes or exports them. */
import { sleep } from "../../sleep.ts";
import "./my-work.css";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import { Download, History, PencilLine, Trash2, Upload } from "lucide";
import { isZip } from "../../../wasm/api/source.ts";
import { readZip } from "../../../wasm/api/zip.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import { shortCount } from "../../client/numbers.ts";
import { button } from "../../client/widgets.ts";
import { boardText, commonText, storageText } from "../../messages/index.ts";
import type { Contribution, Page } from "../feature.ts";
import { Autosave } from "../storage/autosave.ts";
import { importBackup, writeBackup } from "../storage/backup.ts";
import { download } from "../storage/download.ts";
import { chooseFiles } from "../storage/dropped.ts";
import { Navigation } from "../storage/navigation.ts";
import type { Entry } from "../storage/records.ts";
import type { Field, Workspace } from "../workspace/workspace.ts";
import { SearchField } from "./search-field.ts";
import { WorkPictures } from "./work-pictures.ts";

const LONGEST_TITLE = 100;
const ROWS_AT_ONCE = 200;
/** The list does not wait longer than this for a large board to be saved. */
const SAVE_WAIT_MILLISECONDS = 500;

function nameOf({ say }: Workspace, { title, name, origin, edited, empty }: Entry): string {
  const own = title ?? (typeof name === "string" ? name : say(name));
  if (own) return own;
  if (empty) return say(storageText.myWork.emptyBoard);
  if (origin === "link") return say(storageText.myWork.sharedPattern);
  return origin === "new" && !edited ? say(storageText.myWork.randomFill) : say(storageText.myWork.untitled);
}

/** Focuses a control that replaces the focused one. Lit may call this on every render, so it acts only once. */
function takeFocus(element?: Element): void {
  if (!(element instanceof HTMLElement) || element.autofocus) return;
  element.autofocus = true;
  queueMicrotask(() => {
    element.focus();
    if (element instanceof HTMLInputElement) element.select();
  });
}

async function showMyWork(workspace: Workspace, { boardCanvas, phone }: Page): Promise<void> {
  const { say, language } = workspace;
  const autosave = workspace.part(Autosave);
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const [pictures, search] = [new WorkPictures(workspace, boardCanvas), new SearchField(workspace)];
  let entries: (Entry & { when: string })[] = [];
  let rows = ROWS_AT_ONCE;
  let renaming: string | null = null;
  /** The key of the entry that has just been renamed or restored, whose row takes the focus. */
  let focusedKey: string | null = null;
  let deleted: { entry: Entry; putBack(): Promise<unknown> } | null = null;
  let isCopying = false;

  async function refresh(): Promise<void> {
    const listing = await autosave.withStorage((boards) => boards.list());
    entries = listing?.entries.map((entry) => ({ ...entry, when: dates.format(entry.date) })) ?? [];
    workspace.changed();
  }

  const changing = (change: () => Promise<unknown>) => workspace.handler(() => change().finally(refresh));
  const reopen = (key: string) =>
    changing(async () => {
      if (!(await workspace.part(Navigation).reopen(key)))
        fail("BAD_ARGUMENT", storageText.myWork.deletedElsewhere);
      workspace.finishDialog();
    });
  const remove = (entry: Entry) =>
    changing(async () => {
      deleted = { entry, putBack: await autosave.remove(entry.key) };
    });
  const putBack = changing(async () => {
    await deleted?.putBack();
    [focusedKey, deleted] = [deleted?.entry.key ?? null, null];
  });

  /** Makes the handler of an export or an import, which shows a progress bar while it runs. */
  const copying = (copy: () => Promise<void>) =>
    changing(async () => {
      isCopying = true;
      workspace.changed();
      await copy().finally(() => {
        isCopying = false;
      });
    });
  const exportAll = copying(async () =>
    download(
      await writeBackup(workspace),
      `vivarium ${say(dialog.title).toLowerCase()} ${new Date().toISOString().slice(0, 10)}`,
      "zip",
    ),
  );
  const importFiles = (files: File[]) =>
    copying(async () => {
      for (const file of files) {
        const bytes = new Uint8Array(await file.arrayBuffer());
        workspace.notices.add({ message: await importBackup(workspace, isZip(bytes) ? readZip(bytes) : []) });
      }
    })();

  function renameForm({ key }: Entry, name: string, field: Field) {
    const end = () => {
      [renaming, focusedKey] = [null, key];
    };
    const rename = changing(() => autosave.rename(key, field("title").trim() || null).then(end));
    const cancelOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      end();
      workspace.drawNow();
    };
    return html`<li><form class="row" @submit=${rename} @keydown=${cancelOnEscape}>
      <input name="title" aria-label=${say(commonText.name)} value=${name} maxlength=${LONGEST_TITLE} autocomplete="off" ${ref(takeFocus)} />
      <button class="primary">${say(commonText.save)}</button>
    </form></li>`;
  }

  function row(entry: (typeof entries)[number], field: Field) {
    const { key, generation, when } = entry;
    const name = nameOf(workspace, entry);
    if (renaming === key) return renameForm(entry, name, field);
    const { canvas, rule = entry.rule } = pictures.of(entry);
    const startRenaming = workspace.handler(() => {
      renaming = key;
      workspace.drawNow();
    });
    const count = shortCount(generation, language, 6);
    return html`<li>
      <button type="button" class="work" aria-current=${key === autosave.key} @click=${reopen(key)} ${ref(key === focusedKey ? takeFocus : undefined)}>${canvas}<span>
        <b>${name}</b> <small>${when}</small>
        <small>${[rule && say(rule), generation && say(commonText.atGeneration(count))].filter(Boolean).join(" · ")}</small>
      </span></button>
      ${button(PencilLine, say(storageText.myWork.rename(name)), startRenaming)}
      ${button(Trash2, say(storageText.myWork.delete(name)), remove(entry))}
    </li>`;
  }

  function list(field: Field) {
    const found = entries.filter((entry) =>
      search.finds(nameOf(workspace, entry), entry.rule && say(entry.rule), entry.when),
    );
    if (!entries.length) return html`<p>${say(storageText.myWork.nothingYet)}</p>`;
    if (!found.length) return html`<p role="status">${say(storageText.myWork.noMatch)}</p>`;
    const left = found.length - rows;
    const showMore = workspace.handler(() => {
      rows += ROWS_AT_ONCE;
    });
    return html`<ul class="works">${repeat(
      found.slice(0, rows),
      ({ key }) => key,
      (entry) => row(entry, field),
    )}</ul>
      ${left > 0 ? html`<button type="button" class="soft" @click=${showMore}>${say(commonText.showMore(left))}</button>` : nothing}`;
  }

  function undoDeletion() {
    if (!deleted) return nothing;
    const name = nameOf(workspace, deleted.entry);
    return keyed(
      deleted,
      html`<p class="note row"><span>${say(storageText.myWork.deleted(name))}</span>
      <button type="button" class="soft" @click=${putBack} ${ref(takeFocus)}>${say(boardText.commands.undo)}</button></p>`,
    );
  }

  function howLongItIsKept() {
    if (autosave.problem) return html`<p class="problem">${say(autosave.problem)}</p>`;
    return html`<p class="muted">${
      autosave.isPersistent ? say(storageText.myWork.isPersistent) : say(storageText.myWork.mayBeErased)
    }</p>`;
  }

  const dialog = {
    title: storageText.myWork.title,
    kind: "wide",
    body: (field: Field) => html`<div class="row">
        ${search.draw(say(storageText.myWork.search), !phone.matches)}
        ${button(Download, say(storageText.myWork.exportAll), exportAll, { labelled: true, class: "soft", disabled: isCopying })}
        ${button(Upload, say(storageText.myWork.import), () => chooseFiles(importFiles), { labelled: true, class: "soft", disabled: isCopying })}
      </div>
      ${isCopying ? html`<div class="row"><progress aria-label=${say(storageText.myWork.copying)}></progress></div>` : howLongItIsKept()}
      ${list(field)}
      <div class="deleted" role="status">${undoDeletion()}</div>`,
    onClose: () => pictures.stop(),
  };
  const saved = autosave.flush().then(() => true);
  const isSaved = await Promise.race([saved, sleep(SAVE_WAIT_MILLISECONDS).then(() => false)]);
  await refresh();
  workspace.showDialog(dialog);
  if (!isSaved) await saved.then(refresh);
}

export function myWork(workspace: Workspace, page: Page): Contribution {
  const label = storageText.myWork.title;
  return {
    commands: {
      myWork: { label, icon: History, place: "menu: file", run: () => showMyWork(workspace, page) },
    },
  };
}
