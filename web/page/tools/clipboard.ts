/** Copy, cut and paste through the system clipboard, or the page's own where that is refused. */

import { hasCode } from "../../../wasm/bindings/errors.ts";
import { pageText } from "../../messages/index.ts";
import { isExample } from "../../worker/page/protocol.ts";
import { openOrOffer } from "../dialogs/open-files.ts";
import { PatternChoice } from "../dialogs/several.ts";
import { Autosave } from "../storage/autosave.ts";
import { asRuleFile } from "../workspace/rule-text.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { PasteTool } from "./paste.ts";

export class Clipboard {
  #copied: string | null = null;
  /** Set when the system clipboard refused the last copy: its text is then older, for as long as it stays the same. */
  #refused: { older?: string } | null = null;

  constructor(private readonly workspace: Workspace) {}

  async copy(cut: boolean): Promise<void> {
    const { workspace } = this;
    const text = await workspace.call(cut ? "cutSelection" : "copySelection", workspace.part(Autosave).name);
    if (!text) return workspace.notices.mention(pageText.clipboard.nothingSelected);
    this.#copied = text;
    this.#refused = {};
    try {
      await (workspace.platform.clipboard?.writeText(text) ?? Promise.reject());
      this.#refused = null;
      const format = text.startsWith("[M2]") ? "Macrocell" : "RLE";
      workspace.notices.mention(pageText.clipboard.copiedAs(format));
    } catch {
      workspace.notices.mention(pageText.clipboard.refused);
    }
  }

  /** From the menu, where the browser does not hand over the clipboard by itself. */
  async readAndPaste(): Promise<void> {
    const text = this.#refused ? "" : await this.workspace.platform.clipboard?.readText?.().catch(() => "");
    if (text) await this.paste(text);
    else if (this.#copied) await this.#paste(this.#copied);
    else await this.workspace.run("open");
  }

  /** `text` is what the system clipboard holds. */
  async paste(text: string): Promise<void> {
    const refused = this.#refused;
    if (refused) refused.older ??= text;
    if (refused?.older !== text || !this.#copied) return this.#paste(text);
    await this.#paste(this.#copied);
    if (!text.trim()) return;
    this.workspace.notices.add({
      message: pageText.clipboard.ownCopy,
      holds: () => this.workspace.part(PasteTool).isTaken,
      offer: {
        label: pageText.clipboard.useSystem,
        accept: () => this.#paste(text),
      },
    });
  }

  /** With no work on the board to add to, pasting opens the pattern whole. Otherwise it floats until placed. */
  async #paste(text: string): Promise<void> {
    const { workspace } = this;
    const { document, bounds } = workspace.status;
    if (!text.trim()) return;
    if (text.replaceAll("\r", "") !== this.#copied && (isExample(document) || !bounds || asRuleFile(text)))
      return openOrOffer(workspace, text);
    await workspace.part(PatternChoice).among(text, (pattern) => this.#floatOrOpen(pattern));
  }

  async #floatOrOpen(text: string): Promise<void> {
    const { workspace } = this;
    try {
      await this.float(text);
      if (workspace.dialog) workspace.finishDialog();
    } catch (error) {
      // Too large to float, or not for this grid: it can still be opened, and that can be undone.
      if (hasCode(error, "BAD_PATTERN", "UNSUPPORTED_FORMAT")) throw error;
      await openOrOffer(workspace, text);
    }
  }

  /** Has a pattern follow the pointer until it is placed. */
  float(text: string): Promise<void> {
    return this.workspace.inTurn(() => this.#float(text));
  }

  async #float(text: string): Promise<void> {
    const { workspace } = this;
    const tool = workspace.part(PasteTool);
    const { preview, foreignRule, notices } = await workspace.call("startPaste", text);
    for (const message of notices) workspace.notices.add({ message });
    if (preview) tool.start(preview);
    if (!preview || !foreignRule) return;
    const { label } = workspace.status.rule;
    workspace.notices.add({
      message: pageText.clipboard.otherRule(foreignRule, label),
      holds: () => workspace.status.rule.label.en === label.en,
      offer: {
        label: pageText.clipboard.openInstead,
        accept: () => openOrOffer(workspace, text),
      },
    });
  }
}
