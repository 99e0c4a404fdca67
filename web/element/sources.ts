/** Where an element gets its pattern and rules: its text, its `src` and its `rules` folder. */

import type { RuleFinder } from "../../wasm/bindings/types.ts";
import type { Player } from "../client/player.ts";
import { elementText } from "../messages/index.ts";
import type { Display } from "./display.ts";
import { download } from "./download.ts";
import { rulesAt } from "./rule-folder.ts";
import { patternIn } from "./text.ts";

export type Source = string | Uint8Array;

const SLOW_MILLISECONDS = 250;

export class Sources {
  /** Whether a download has taken so long that the element says that it is loading. */
  isSlow = false;
  #patternDownload = new AbortController();
  #ruleDownloads = new AbortController();

  constructor(
    private readonly element: HTMLElement,
    private readonly display: () => Display | undefined,
    private readonly onSlow: () => void,
  ) {}

  /** A string that identifies the pattern which the element names, by its `src` or else by its text. */
  get markup(): string {
    const src = this.element.getAttribute("src");
    return src ? `src ${src}` : `text ${patternIn(this.element)}`;
  }

  /** Notes the present `src` or text, and gives a function that reads that pattern, or null if its download fails. */
  prepareReading(): (player: Player) => Promise<Source | null> {
    const { signal } = this.#patternDownload;
    const src = this.element.getAttribute("src");
    const text = src ? "" : patternIn(this.element);
    return async (player) => {
      try {
        return src ? await this.#announceIfSlow(download(src, signal)) : text;
      } catch (error) {
        if (!signal.aborted) player.report(error);
        return null;
      }
    };
  }

  /** Cancels the pattern's download, and any that is asked for before `restart`. */
  cancel(): void {
    this.#patternDownload.abort();
  }

  restart(): void {
    this.cancel();
    this.#patternDownload = new AbortController();
  }

  /** Cancels the downloads of rules too, for an element that has been removed. */
  cancelAll(): void {
    this.restart();
    this.#ruleDownloads.abort();
    this.#ruleDownloads = new AbortController();
  }

  readonly findRule: RuleFinder = (name) => {
    const folder = this.element.getAttribute("rules");
    return folder && this.display()
      ? this.#announceIfSlow(rulesAt(folder, this.#ruleDownloads.signal)(name))
      : undefined;
  };

  async #announceIfSlow<T>(file: Promise<T>): Promise<T> {
    const slow = setTimeout(() => {
      this.isSlow = true;
      this.display()?.show([elementText.loading]);
      this.onSlow();
    }, SLOW_MILLISECONDS);
    try {
      return await file;
    } finally {
      clearTimeout(slow);
      this.isSlow = false;
      this.display()?.withdraw(elementText.loading);
    }
  }
}
