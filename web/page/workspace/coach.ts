/** The state of the kata panel: the learner's text and choices, and the verdict on them. */
import { fail } from "../../../wasm/bindings/errors.ts";
import type { StateInfo } from "../../../wasm/bindings/types.ts";
import type { CheckReport } from "../../../wasm/kata/check.ts";
import type { LayoutName } from "../../../wasm/kata/layouts.ts";
import type { KataOptions } from "../../../wasm/kata/verdict.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { messagesOf } from "../../client/words.ts";
import { kataText } from "../../messages/index.ts";
import { ShownMistake } from "./shown-mistake.ts";
import type { Workspace } from "./workspace.ts";

export interface Choices {
  text: string;
  grid: "life" | "hex" | "3d" | "other";
  zombies: boolean;
  colours: boolean;
  /** The rule string that counts when `grid` is "other". */
  otherRule: string;
  edges: NonNullable<KataOptions["edges"]>;
}

const SHOWN_GRIDS = 12;

/** The name that the `--symbols` option gives to a state. */
function nameOf({ kind, colour }: StateInfo): string {
  return kind === "empty" ? "dead" : `${colour && kind === "alive" ? "colour" : kind}${colour || ""}`;
}

export class Coach {
  choices: Choices = { text: "", grid: "life", zombies: false, colours: false, otherRule: "", edges: "any" };
  report: CheckReport | null = null;
  problem: Message | null = null;
  isChecking = false;
  /** The meanings that the learner has given to symbols which were misread. */
  readonly symbols = new Map<string, StateInfo>();
  layout: LayoutName | undefined;
  /** Counts the checks and the changes of their input, so that an outdated verdict can be dropped. */
  #serial = 0;

  constructor(private readonly workspace: Workspace) {}

  /**
   * The chosen rule. It is undefined for the plain square grid, so that a `Rule:` line in the text can override it.
   * It throws if another rule is chosen and none is typed.
   */
  get rule(): string | undefined {
    const { grid, zombies, colours, otherRule } = this.choices;
    if (grid === "life" && !zombies && !colours) return undefined;
    const base = grid === "other" ? otherRule.trim() : grid;
    if (!base) fail("BAD_ARGUMENT", kataText.ruleMissing);
    return `${base}${zombies ? "+zombies" : ""}${colours ? "+colours" : ""}`;
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    if (!changes.edges) this.forgetCorrections();
    this.#forgetVerdict();
  }

  forgetCorrections(): void {
    this.symbols.clear();
    this.layout = undefined;
  }

  correct(token: string, state: StateInfo): void {
    // If the text has only two symbols, the meaning of one implies that of the other.
    if (this.report?.tokens.length === 2) this.symbols.clear();
    this.symbols.set(token, state);
  }

  /** Judges the text, and shows its mistake on the board or removes an earlier one. */
  async check(): Promise<void> {
    const serial = ++this.#serial;
    this.isChecking = true;
    this.workspace.changed();
    const answer = await this.#judge().then(
      (report) => ({ report, problem: null }),
      (error) => ({ report: null, problem: messagesOf(error) }),
    );
    if (serial !== this.#serial) return;
    Object.assign(this, answer, { isChecking: false });
    this.workspace.changed();
    await this.updateBoard();
  }

  /** Makes the board agree with the verdict: it shows a mistake only if the verdict has one. */
  updateBoard(): Promise<void> {
    const { workspace, report } = this;
    return workspace
      .part(ShownMistake)
      .show(report?.scene ?? null)
      .catch((error) => workspace.player.report(error));
  }

  async #judge(): Promise<CheckReport> {
    const { text, edges } = this.choices;
    const symbols = [...this.symbols].map(([token, state]) => `${nameOf(state)}=${token}`).join(",");
    const options = { rule: this.rule, edges, symbols, layout: this.layout, shownGrids: SHOWN_GRIDS };
    return this.workspace.call("checkKata", text, options);
  }

  #forgetVerdict(): void {
    this.#serial++;
    this.report = this.problem = null;
    this.isChecking = false;
    this.workspace.changed();
    this.updateBoard();
  }
}
