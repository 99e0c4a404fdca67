/** The dialog for choosing a pattern when one text holds several. */
import { html } from "lit/html.js";
import type { BoardCanvas } from "../../client/board-canvas.ts";
import { shortCount } from "../../client/numbers.ts";
import { AXES, sideOf } from "../../geometry/lattice.ts";
import { commonText, dialogsText } from "../../messages/index.ts";
import { LONGEST_SEARCHED } from "../../worker/page/protocol.ts";
import type { FoundPattern } from "../../worker/page/several.ts";
import type { Contribution, Page } from "../feature.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { blankThumbnail, drawThumbnail } from "./thumbnail.ts";

export class PatternChoice {
  /** The canvas whose theme the thumbnails use. It is null outside a browser, where none are drawn. */
  boardCanvas: BoardCanvas | null = null;

  constructor(private readonly workspace: Workspace) {}

  /** Calls `use` with the source if it holds one pattern, and otherwise with the one that is chosen. */
  async among<S extends string | Uint8Array>(
    source: S,
    use: (pattern: S | string) => Promise<void>,
  ): Promise<void> {
    const { workspace } = this;
    const found = source.length > LONGEST_SEARCHED ? [] : await workspace.call("patternsIn", source);
    if (!found.length) return use(source);
    const pictures = found.map((one) => this.#picture(one));
    const card = (one: FoundPattern, i: number) =>
      html`<button type="button" ?autofocus=${!i} @click=${workspace.handler(() => use(one.text))}>${pictures[i]}${this.#words(one, i)}</button>`;
    workspace.showDialog({
      title: dialogsText.open.whichPattern(found.length),
      kind: found.length > 6 ? "wide" : "few",
      body: () => html`<div class="gallery">${found.map(card)}</div>`,
    });
  }

  #picture({ text, facts }: FoundPattern): HTMLCanvasElement | null {
    const { workspace, boardCanvas } = this;
    if (!boardCanvas || !facts) return null;
    const canvas = blankThumbnail();
    workspace.reportFailureOf(drawThumbnail(workspace, boardCanvas, canvas, text));
    return canvas;
  }

  #words({ text, facts }: FoundPattern, index: number) {
    const { say, language } = this.workspace;
    const number = (count: bigint) => shortCount(count, language, 6);
    const name =
      facts?.name || /^#N +(.+)/m.exec(text)?.[1] || say(dialogsText.open.unnamedPattern(index + 1));
    if (!facts) return html`<b>${name}</b>`;
    const { bounds, rule, generation } = facts;
    const sides = bounds ? AXES.map((axis) => sideOf(bounds, axis)) : [];
    const size = sides
      .slice(0, sides[2] === 1n ? 2 : 3)
      .map(number)
      .join(" × ");
    const when = generation && say(commonText.atGeneration(number(generation)));
    return html`<b>${name}</b><small>${[size, say(rule), when].filter(Boolean).join(" · ")}</small>`;
  }
}

export function severalPatterns(workspace: Workspace, { boardCanvas }: Page): Contribution {
  workspace.part(PatternChoice).boardCanvas = boardCanvas;
  return {};
}
