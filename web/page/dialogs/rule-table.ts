/** The editor for rule tables, which checks the table as it is typed. */
import { html, nothing } from "lit/html.js";
import { ruleFileOf } from "../../../wasm/api/rule-files.ts";
import { VivariumError } from "../../../wasm/bindings/errors.ts";
import { inWords } from "../../../wasm/bindings/explanations.ts";
import type { RuleInfo } from "../../../wasm/bindings/types.ts";
import { valueIn } from "../../client/widgets.ts";
import { messagesOf, type Say } from "../../client/words.ts";
import { boardText, commonText, rulesText } from "../../messages/index.ts";
import { RuleFiles } from "../storage/rule-files.ts";
import { nameIn, requireSections } from "../workspace/rule-text.ts";
import { Rules } from "../workspace/rules.ts";
import { TableEdits } from "../workspace/table-edits.ts";
import type { Workspace } from "../workspace/workspace.ts";
import "./rule-table.css";

const PAUSE_MILLISECONDS = 300;

/** The table that the editor starts with, under a name that no remembered rule has. */
function example(say: Say, taken: string[]): string {
  const stem = say(rulesText.exampleTable.name);
  let name = stem;
  for (let n = 2; taken.includes(name); n++) name = `${stem}${n}`;
  return `@RULE ${name}
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:rotate4
var a={0,1,2}
var b={a}
var c={a}
var d={a}
# ${say(rulesText.exampleTable.columns)}
0,1,a,b,c,1
1,a,b,c,d,2
2,a,b,c,d,0

@NAMES
1 ${say(rulesText.exampleTable.crest)}
2 ${say(rulesText.exampleTable.wake)}

@COLORS
1 0 114 178
2 130 195 235
`;
}

async function describe(workspace: Workspace, text: string): Promise<RuleInfo> {
  requireSections(text);
  return workspace.part(Rules).ofFile({ name: nameIn(text) ?? "Table", text });
}

export async function showEditor(workspace: Workspace): Promise<void> {
  const { say } = workspace;
  const edits = workspace.part(TableEdits);
  const { rule: current } = workspace.status;
  const original = ruleFileOf(current) || example(say, await workspace.part(RuleFiles).names());
  const first = (await edits.draftOf(current)) ?? original;
  let draft = first;
  let checked: { rule?: RuleInfo; error?: unknown } = {};
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function check(): Promise<RuleInfo | undefined> {
    const text = draft;
    const outcome: typeof checked = await describe(workspace, text).then(
      (rule) => ({ rule }),
      (error) => ({ error }),
    );
    if (text === draft) checked = outcome;
    workspace.changed();
    return outcome.rule;
  }
  const edit = (event: Event) => {
    draft = valueIn(event);
    edits.keepDraft(current, draft === original ? null : draft);
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MILLISECONDS);
    workspace.changed();
  };
  const faultyLine = () => (checked.error instanceof VivariumError ? checked.error.line : undefined);
  function showFault(): void {
    const area = document.querySelector<HTMLTextAreaElement>(".editor textarea");
    const line = faultyLine();
    if (!area || !line) return;
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = (line - 4) * Number.parseFloat(getComputedStyle(area).lineHeight);
  }
  const apply = workspace.handler(async () => {
    const rule = await check();
    if (!rule) return showFault();
    await edits.apply(rule);
    workspace.finishDialog();
  });
  const discard = workspace.handler(async () => {
    const text = draft;
    const showWith = (kept: string | null) =>
      edits.keepDraft(current, kept).then(() => showEditor(workspace));
    await showWith(null);
    const { dialog } = workspace;
    workspace.notices.add({
      message: rulesText.table.discarded,
      holds: () => workspace.dialog === dialog,
      offer: { label: boardText.commands.undo, accept: () => showWith(text) },
    });
  });
  const syncScroll = ({ target }: Event) => {
    const area = target as HTMLTextAreaElement;
    area.parentElement?.style.setProperty("--scrolled", `${area.scrollTop}px`);
  };

  function verdict() {
    const { rule, error } = checked;
    if (!error)
      return html`<p class="note">${rule ? `${say(rule.label)}. ${rule.description.map(inWords).map(say).join(" ")}` : "…"}</p>`;
    return html`<p class="problem">${say(messagesOf(error))}</p>`;
  }

  workspace.showDialog({
    title: rulesText.table.title,
    kind: "wide",
    body() {
      const line = faultyLine();
      const numbers = draft.split("\n").map((_, i) => i + 1);
      return html`<form @submit=${apply}>
        <label for="table">${say(rulesText.table.instructions)}</label>
        <div class="editor">
          ${line ? html`<mark style="translate: 0 calc(${line - 1} * var(--line) - var(--scrolled))"></mark>` : nothing}
          <pre aria-hidden="true">${numbers.join("\n")}</pre>
          <textarea id="table" .value=${first} aria-invalid=${Boolean(checked.error)} aria-describedby="verdict" autofocus
            spellcheck="false" autocapitalize="off" wrap="off" @input=${edit} @scroll=${syncScroll}></textarea>
        </div>
        <div id="verdict" role="status">${verdict()}</div>
        <div class="row end">
          ${line ? html`<button type="button" class="soft" @click=${showFault}>${say(rulesText.table.goToLine(line))}</button>` : nothing}
          ${draft === original ? nothing : html`<button type="button" class="soft" @click=${discard}>${say(rulesText.table.discard)}</button>`}
          <button class="primary">${say(commonText.apply)}</button>
        </div>
      </form>`;
    },
    onClose: () => clearTimeout(timer),
  });
  document.querySelector<HTMLTextAreaElement>(".editor textarea")?.setSelectionRange(0, 0);
  check();
}
