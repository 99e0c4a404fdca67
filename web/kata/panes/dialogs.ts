/** The page's one `<dialog>`, and what it can hold: Reset, Share, Download and the facilitator's tools. */
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { Check, Copy, Download, Printer, Projector, Timer as TimerIcon, X } from "lucide";
import { FRAMEWORKS, type Framework } from "../../../wasm/kata/test-files/frameworks.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { button, icon } from "../../client/widgets.ts";
import { commonText, kataPageText } from "../../messages/index.ts";
import { LONGEST_LINK } from "../../packed-text.ts";
import { download } from "../../page/storage/download.ts";
import type { Kata } from "../kata.ts";
import { type LinkedCode, LONGEST_LINKED_CODE, linkedCodeOf, writeLink } from "../link.ts";
import { MOST_MINUTES, type Timer } from "../timer.ts";

type Name = "reset" | "share" | "download" | "facilitator";

export class Dialogs {
  #name: Name | undefined;
  #linked: LinkedCode | undefined;
  #copied = "";

  constructor(
    private readonly kata: Kata,
    private readonly timer: Timer,
    private readonly project: () => void,
  ) {}

  get #element() {
    return document.querySelector("dialog") as HTMLDialogElement;
  }

  async open(name: Name): Promise<void> {
    if (name === "share") this.#linked = await linkedCodeOf(this.kata.draft.code);
    [this.#name, this.#copied] = [name, ""];
    this.kata.changed().then(() => this.#element.showModal());
  }

  template() {
    const { say } = this.kata;
    const name = this.#name;
    const bodies = {
      reset: this.#reset,
      share: this.#share,
      download: this.#download,
      facilitator: this.#facilitator,
    };
    const close = () => this.#element.close();
    const body =
      name &&
      html`<div class="bar"><h2 id="dialog-title">${say(kataPageText[name].title)}</h2>${button(X, say(commonText.close), close)}</div>
        ${bodies[name].call(this)}`;
    // A click on the backdrop has the dialog itself as its target.
    return html`<dialog aria-labelledby="dialog-title" @pointerdown=${({ target }: Event) => target === this.#element && close()}>
      <div>${keyed(name, body)}</div>
    </dialog>`;
  }

  /** Closes the dialog, and then acts. */
  #closing = (act: () => void) => () => {
    this.#element.close();
    act();
    this.kata.changed();
  };

  #reset() {
    const { say, draft } = this.kata;
    const words = kataPageText.reset;
    const source = draft.linked ?? draft.origin;
    const offer = (label: Message, code: string, kind: string) =>
      html`<button type="button" class=${kind} @click=${this.#closing(() => draft.replace(code))}>${say(label)}</button>`;
    return html`<p>${say(words.question)}</p>
      <div class="row">
        ${offer(words.toStarter, draft.starter, "primary")}
        ${source ? offer(draft.linked ? words.toLink : words.toCopy, source.code, "soft") : nothing}
        <button type="button" autofocus @click=${this.#closing(() => {})}>${say(words.keep)}</button>
      </div>`;
  }

  #share() {
    const { say, place, language, draft } = this.kata;
    const words = kataPageText.share;
    const field = (label: Message, fragment: string) => {
      const address = new URL(fragment, location.href).href;
      const copy = async (event: Event) => {
        // Where the clipboard is refused, the link is left selected for the user to copy.
        (event.currentTarget as Element).parentElement?.querySelector("input")?.select();
        this.#copied =
          (await navigator.clipboard?.writeText(address).then(
            () => address,
            () => "",
          )) ?? "";
        this.kata.changed();
      };
      const isCopied = this.#copied === address;
      return html`<div class="row link"><label>${say(label)}<input readonly .value=${address} /></label>
        <button type="button" class="soft" @click=${copy}>${icon(isCopied ? Check : Copy)}${say(isCopied ? words.copied : commonText.copy)}</button></div>`;
    };
    const withCode = writeLink({ ...place, language, linked: this.#linked });
    const fits = withCode.length <= LONGEST_LINK && draft.code.length <= LONGEST_LINKED_CODE;
    return html`${field(words.stage, writeLink({ ...place, language }))}
      ${fits ? field(words.withProgram, withCode) : html`<p>${say(words.tooLong)}</p>`}
      ${location.protocol === "file:" ? html`<p class="note">${say(words.fromDisk)}</p>` : nothing}`;
  }

  #download() {
    const { say, coach, program, variant, rule, place, spoken: lang } = this.kata;
    const words = kataPageText.download;
    const options = { ...variant, rule: rule.info.text, layout: rule.layout, lang };
    const saveFolder = async () => {
      const name = ["life", ...place.requirements].join("-");
      download(
        new Blob([await coach.folderOf(name, program.language, program.source, options)]),
        name,
        "zip",
      );
    };
    const testFile = ([framework, { title, file }]: [string, (typeof FRAMEWORKS)[Framework]]) => {
      const save = async () => {
        const [stem = "", ...extension] = file.split(".");
        download(
          new Blob([await coach.writeTestFile(framework as Framework, options)]),
          stem,
          extension.join("."),
        );
      };
      return html`<button type="button" class="soft" @click=${save}>${title}</button>`;
    };
    return html`<p>${say(words.folderExplained(program.language === "python"))}</p>
      <div class="row">${button(Download, say(words.folder), saveFolder, { labelled: true, class: "primary" })}</div>
      <h3>${say(words.testFiles)}</h3>
      <p>${say(words.testFilesExplained)}</p>
      <div class="row">${Object.entries(FRAMEWORKS).map(testFile)}</div>`;
  }

  #facilitator() {
    const { say } = this.kata;
    const words = kataPageText.facilitator;
    const startTimer = (event: Event) => {
      event.preventDefault();
      this.timer.show((event.target as HTMLFormElement).minutes.valueAsNumber);
      this.#closing(() => this.timer.start())();
    };
    const tool = (node: typeof Printer, label: Message, explained: Message, act: () => void) =>
      html`<div class="tool">${button(node, say(label), this.#closing(act), { labelled: true, class: "soft" })}<p>${say(explained)}</p></div>`;
    return html`<form class="tool" @submit=${startTimer}>
        <button class="soft">${icon(TimerIcon)}${say(words.startTimer)}</button>
        <label>${say(words.minutes)} <input name="minutes" type="number" required min="1" max=${MOST_MINUTES} .value=${this.timer.state.minutes} /></label>
      </form>
      ${tool(Projector, words.projector, words.projectorExplained, this.project)}
      ${tool(Printer, words.handout, words.handoutExplained, () => print())}`;
  }
}
