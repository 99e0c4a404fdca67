/** The state of the kata panel: the learner's text and choices, and the verdict on them. */
import type { StateInfo } from "../../../wasm/bindings/types.ts";
import type { CheckReport } from "../../../wasm/kata/check.ts";
import type { LayoutName } from "../../../wasm/kata/layouts.ts";
import type { KataOptions } from "../../../wasm/kata/verdict.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { messagesOf } from "../../client/words.ts";
import type { Workspace } from "./workspace.ts";

export interface Choices {
  text: string;
  grid: "life" | "hex" | "3d";
  zombies: boolean;
  colours: boolean;
  /** A rule string that overrides `grid`, unless it is empty. */
  counts: string;
  edges: NonNullable<KataOptions["edges"]>;
}

const SHOWN_GRIDS = 12;

/** The name that the `--symbols` option gives to a state. */
function nameOf({ kind, colour }: StateInfo): string {
  return kind === "empty" ? "dead" : `${colour && kind === "alive" ? "colour" : kind}${colour || ""}`;
}

export class Coach {
  choices: Choices = { text: "", grid: "life", zombies: false, colours: false, counts: "", edges: "any" };
  report: CheckReport | null = null;
  problem: Message | null = null;
  isChecking = false;
  /** The meanings that the learner has given to symbols which were misread. */
  readonly symbols = new Map<string, StateInfo>();
  layout: LayoutName | undefined;
  /** Counts the checks and the changes of their input, so that an outdated verdict can be dropped. */
  #serial = 0;

  constructor(private readonly workspace: Workspace) {}

  /** The chosen rule. It is undefined for plain Life, so that a `Rule:` line in the text can override it. */
  get rule(): string | undefined {
    const { grid, zombies, colours, counts } = this.choices;
    const rule = `${counts.trim() || grid}${zombies ? "+zombies" : ""}${colours ? "+colours" : ""}`;
    return rule === "life" ? undefined : rule;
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

  async check(): Promise<void> {
    const serial = ++this.#serial;
    const { text, edges } = this.choices;
    const symbols = [...this.symbols].map(([token, state]) => `${nameOf(state)}=${token}`).join(",");
    this.isChecking = true;
    this.workspace.changed();
    const options = { rule: this.rule, edges, symbols, layout: this.layout, shownGrids: SHOWN_GRIDS };
    const answer = await this.workspace.call("checkKata", text, options).then(
      (report) => ({ report, problem: null }),
      (error) => ({ report: null, problem: messagesOf(error) }),
    );
    if (serial === this.#serial) Object.assign(this, answer, { isChecking: false });
    this.workspace.changed();
  }

  #forgetVerdict(): void {
    this.#serial++;
    this.report = this.problem = null;
    this.isChecking = false;
    this.workspace.changed();
  }
}
