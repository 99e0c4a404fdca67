/** Stores the table editor's drafts, and makes Undo and Redo restore the remembered rule that an edit replaced. */
import { ruleFileOf } from "../../../wasm/api/rule-files.ts";
import type { RuleInfo } from "../../../wasm/bindings/types.ts";
import { RuleFiles } from "../storage/rule-files.ts";
import { StoredValues } from "../storage/stored-values.ts";
import { GivenRules } from "./given-rules.ts";
import { Rules } from "./rules.ts";
import type { Workspace } from "./workspace.ts";

/** A remembered rule before and after one undo step. An undefined `text` means that it was not remembered. */
interface Edit {
  name: string;
  sides: [before: Side, after: Side];
}

interface Side {
  undoStep: number;
  text: string | undefined;
}

export class TableEdits {
  /** Drafts are stored under "table draft 1 <table's name in lower case>". A new table has an empty name. */
  readonly #drafts: StoredValues<string>;
  readonly #edits: Edit[] = [];
  #undoStep: number;

  constructor(private readonly workspace: Workspace) {
    this.#drafts = new StoredValues(workspace.platform, "table draft 1 ");
    this.#undoStep = workspace.status.undoStep;
    workspace.player.on("status", ({ undoStep }) => this.#follow(undoStep));
  }

  draftOf(rule: RuleInfo): Promise<string | undefined> {
    return this.#drafts.get(draftKey(rule));
  }

  /** Stores the draft of a rule's table, or deletes it if `text` is null. */
  async keepDraft(rule: RuleInfo, text: string | null): Promise<void> {
    await (text === null ? this.#drafts.delete(draftKey(rule)) : this.#drafts.set(draftKey(rule), text));
  }

  /** Applies an edited table to the board, and remembers the table until that change is undone. */
  async apply(rule: RuleInfo): Promise<void> {
    const { workspace } = this;
    const { rule: old, undoStep } = workspace.status;
    const [name, text] = [rule.base, ruleFileOf(rule)];
    const remembered = await workspace.part(RuleFiles).find(name);
    const isBuiltIn = await workspace.call("describeRule", name).then(Boolean, () => false);
    // Undo goes back to the remembered table, or to the built-in rule, or to the board's former table of that name.
    // If there was none of these, the new table stays remembered.
    const former = draftKey(old) === name.toLowerCase() ? ruleFileOf(old) : text;
    const before = { undoStep, text: remembered ?? (isBuiltIn ? undefined : former) };
    await workspace.part(Rules).change(rule);
    const after = { undoStep: workspace.status.undoStep, text };
    if (after.undoStep !== undoStep) this.#edits.push({ name, sides: [before, after] });
    if (after.undoStep !== undoStep || !remembered) await this.#remember(name, text);
    await this.keepDraft(old, null);
    const isOtherTable = remembered && remembered !== text && draftKey(old) !== name.toLowerCase();
    if (isOtherTable) workspace.part(GivenRules).offerToKeep([{ name, text: remembered }]);
  }

  #follow(undoStep: number): void {
    for (const { name, sides } of this.#edits) {
      const [left, reached] = [this.#undoStep, undoStep].map((step) =>
        sides.find((side) => side.undoStep === step),
      );
      if (left && reached && left !== reached)
        this.workspace.reportFailureOf(this.#swap(name, left, reached));
    }
    this.#undoStep = undoStep;
  }

  /** Replaces a remembered rule, unless something else, such as a dropped file, has replaced it since. */
  async #swap(name: string, from: Side, to: Side): Promise<void> {
    if ((await this.workspace.part(RuleFiles).find(name)) === from.text) await this.#remember(name, to.text);
  }

  #remember(name: string, text: string | undefined): Promise<unknown> {
    const files = this.workspace.part(RuleFiles);
    return text === undefined ? files.forget(name) : files.remember({ name, text });
  }
}

const draftKey = (rule: RuleInfo) => (ruleFileOf(rule) ? rule.base.toLowerCase() : "");
