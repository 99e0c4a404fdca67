/**
 * Decides what a tab opens: a link, an entry of My work or an example. The tab's entry in the browser's history records
 * what it was showing, so a reload and Back both return there, whatever other tabs have done since.
 */
import { storageText } from "../../messages/index.ts";
import { isExample, isUneditedMistake } from "../../worker/page/protocol.ts";
import { Framing } from "../workspace/framing.ts";
import { DEFAULT_RULES, open, openExample, playIfMotionAllowed } from "../workspace/opening.ts";
import type { Scene } from "../workspace/scene.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { Autosave } from "./autosave.ts";
import { isLink, readLink } from "./links.ts";
import type { Entry } from "./records.ts";
import type { Listing } from "./saved-boards.ts";

/** Some browsers never answer when storage is locked by another tab; the page must still open. */
const STORAGE_TIMEOUT_MILLISECONDS = 3000;

/** What a tab is showing, as it is kept in `history.state`. */
interface Shown {
  entry?: string;
  /** Whether this tab made the entry. */
  isOwn?: boolean;
  /** This tab's view of an entry that another tab shows too. */
  scene?: Scene;
  /** The rule whose example is shown, when there is no entry. */
  example?: string;
}

/** Whether an entry is the user's own work, which a link that was opened and never edited is not. */
const isWork = ({ origin, edited }: Pick<Entry, "origin" | "edited">) => origin !== "link" || edited;

export class Navigation {
  readonly #autosave: Autosave;
  /** The id of the document that was opened from the link in the address. */
  #linked = "";
  /** The last entry that this tab showed, other than a link that was only looked at. */
  #lastWork: string | undefined;
  #visits = 0;

  constructor(private readonly workspace: Workspace) {
    this.#autosave = workspace.part(Autosave);
    this.#autosave.onEntry = () => this.#record();
    workspace.player.on("status", () => this.#record());
  }

  /** Opens what the address and history state name, on loading and on Back or Forward. Input waits for it. */
  visit(): Promise<void> {
    const { fragment, state } = this.workspace.platform.address;
    this.#visits++;
    return this.workspace
      .blockingInput(() => this.#visit(fragment, state ?? {}))
      .finally(() => {
        this.#visits--;
        this.#record();
      });
  }

  /** Opens an entry that the user chose, paused, and makes it the newest. Gives false if it no longer exists. */
  async reopen(key: string): Promise<boolean> {
    return Boolean(await this.#reopen({ entry: key }, "open"));
  }

  async #reopen(
    { entry: key = "", isOwn = false, scene }: Shown,
    how: "open" | "whole",
  ): Promise<Entry | null> {
    await this.#autosave.flush();
    const found = await this.#autosave.withStorage((boards) => boards.read(key, how));
    if (!found) return null;
    const entry = { ...found[0], scene: scene ?? found[0].scene };
    await this.#autosave.reopen(entry, found[1], isOwn);
    return entry;
  }

  async #visit(fragment: string, shown: Shown): Promise<void> {
    const { workspace } = this;
    const { revision } = workspace.status;
    if (revision && (shown.entry ? shown.entry === this.#autosave.key : !shown.example && !isLink(fragment)))
      return;
    const listing = await this.#list();
    // If the user opened or drew something while storage was answering, it must not be replaced.
    if (workspace.status.revision !== revision) return;
    const isKept = listing?.entries.some(({ key }) => key === shown.entry);
    if (isKept || !isLink(fragment)) {
      await this.#openSaved(isKept || shown.example ? shown : this.#latest(listing));
      if (isKept) this.#linked = workspace.status.document.id;
      return;
    }
    const works = listing?.entries.filter(isWork) ?? [];
    try {
      await this.#openLink(fragment, works.find(({ key }) => key === this.#lastWork) ?? works[0]);
    } catch (error) {
      if (!revision) await this.#openSaved(this.#latest(listing));
      throw error;
    }
  }

  async #list(): Promise<Listing | null> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, STORAGE_TIMEOUT_MILLISECONDS);
    });
    return this.#autosave
      .withStorage((boards) => Promise.race([boards.list(), late]))
      .finally(() => clearTimeout(timer));
  }

  #latest(listing: Listing | null): Shown {
    const entry = listing?.entries.find(isWork);
    return entry && entry.date > (listing?.example?.date ?? 0)
      ? { entry: entry.key }
      : { example: listing?.example?.rule };
  }

  async #openSaved(shown: Shown): Promise<void> {
    const { workspace } = this;
    const opened = shown.entry ? await this.#reopen(shown, "whole").catch(() => "damaged" as const) : null;
    if (opened && opened !== "damaged") {
      // Playing a board that another tab shows would make a copy of it that nobody asked for.
      const plays = opened.scene?.playing && !(await this.#autosave.entries.isShownElsewhere(opened.key));
      return plays ? playIfMotionAllowed(workspace) : undefined;
    }
    const describe = (rule = DEFAULT_RULES.square) => workspace.call("describeRule", rule);
    await openExample(workspace, await describe(shown.example).catch(() => describe()));
    await playIfMotionAllowed(workspace);
    if (opened !== "damaged") return;
    workspace.notices.add({ message: storageText.autosave.damaged, alarming: true });
  }

  async #openLink(fragment: string, work: Entry | undefined): Promise<void> {
    const { workspace } = this;
    const { text, frame, scene } = await readLink(fragment);
    await open(workspace, text, { origin: "link", frame });
    const { id } = workspace.status.document;
    this.#linked = id;
    await workspace.part(Framing).restore(scene);
    if (scene.playing === true) await playIfMotionAllowed(workspace);
    if (!work) return;
    workspace.notices.add({
      message: storageText.links.opened,
      holds: () => workspace.status.document.id === id,
      offer: { label: storageText.links.backToMyWork, accept: () => this.reopen(work.key) },
    });
  }

  /** Records what is shown in the history state. A link stays in the address until its board is edited or replaced. */
  #record(): void {
    const { status, platform } = this.workspace;
    const { address } = platform;
    if (this.#visits || !status.revision || isUneditedMistake(status.document)) return;
    const { document, rule } = status;
    const { key, entries } = this.#autosave;
    const { isOwn = false, unsavedScene } = entries.shown ?? {};
    if (key && isWork(document)) this.#lastWork = key;
    const shown: Shown = isExample(document)
      ? { example: rule.source }
      : { entry: key, isOwn, scene: unsavedScene ?? undefined };
    const isLinked = document.id === this.#linked && document.origin === "link" && !document.edited;
    const fragment = isLinked || !isLink(address.fragment) ? address.fragment : "";
    const old = (address.state ?? {}) as Shown;
    const isSame = isExample(document)
      ? old.example === shown.example
      : JSON.stringify(old) === JSON.stringify(shown);
    if (fragment !== address.fragment || !isSame) address.replace(shown, fragment);
  }
}
