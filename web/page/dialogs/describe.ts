/** The dialog for editing a pattern's name, author and comments. */
import { html } from "lit/html.js";
import { Tag } from "lucide";
import type { About } from "../../../wasm/bindings/types.ts";
import { commonText, dialogsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import { Autosave } from "../storage/autosave.ts";
import type { Field, Workspace } from "../workspace/workspace.ts";

/** Sets the pattern's name, author and comments. The name replaces any title that was given in My work. */
export async function setAbout(workspace: Workspace, about: About): Promise<void> {
  const autosave = workspace.part(Autosave);
  const { name, key } = autosave;
  const { document, about: old } = workspace.status;
  const isSame =
    about.name === name &&
    about.author === old.author &&
    about.comments.join("\n") === old.comments.join("\n");
  if (isSame) return;
  const title = name === (document.name ? workspace.say(document.name) : old.name) ? null : name;
  await workspace.call("setAbout", about, title);
  await autosave.flush();
  if (key && title) await autosave.withStorage(() => autosave.rename(autosave.key ?? key, null));
}

export function describe(workspace: Workspace): Contribution {
  const { say } = workspace;
  const title = dialogsText.describe.title;

  async function save(field: Field): Promise<void> {
    const comments = field("comments").trimEnd();
    await setAbout(workspace, {
      name: field("name").trim(),
      author: field("author").trim(),
      comments: comments ? comments.split("\n") : [],
    });
    workspace.finishDialog();
  }

  function run(): void {
    const { name } = workspace.part(Autosave);
    const { author, comments } = workspace.status.about;
    workspace.showDialog({
      title,
      body: (field) => html`<form @submit=${workspace.handler(() => save(field))}>
        <div class="fields">
          <label>${say(commonText.name)}<input name="name" value=${name} autofocus autocomplete="off" /></label>
          <label>${say(commonText.author)}<input name="author" value=${author} autocomplete="off" /></label>
        </div>
        <label for="comments">${say(dialogsText.describe.comments)}</label>
        <textarea id="comments" name="comments" rows="6" .defaultValue=${comments.join("\n")}></textarea>
        <div class="row end"><button class="primary">${say(commonText.save)}</button></div>
      </form>`,
    });
  }
  return { commands: { describe: { label: title, icon: Tag, place: "menu: build", run } } };
}
