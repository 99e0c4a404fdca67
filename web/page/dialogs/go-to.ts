/** The dialog that jumps to a generation. */
import { html } from "lit/html.js";
import { FastForward } from "lucide";
import { parseCount } from "../../../wasm/api/count.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import { fullCount } from "../../client/numbers.ts";
import { boardText, commonText, dialogsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Parses a whole number that may have a sign. */
export function parseSigned(text: string): bigint {
  const [, sign, digits = ""] = /^\s*([-−+]?)(.*)$/s.exec(text) ?? [];
  return parseCount(digits) * (sign && sign !== "+" ? -1n : 1n);
}

/** Parses the generation to go to. A number with a sign counts from the present generation. */
export function targetOf({ status: { first, generation } }: Workspace, text: string): bigint {
  const target = parseSigned(text) + (/^\s*[-−+]/.test(text) ? generation : 0n);
  if (target >= first) return target;
  return fail("BAD_ARGUMENT", dialogsText.goToGeneration.beforeFirst(first));
}

export function goToGeneration(workspace: Workspace): Contribution {
  const { say } = workspace;
  const go = (text: () => string) =>
    workspace.handler(() => {
      const target = targetOf(workspace, text());
      workspace.finishDialog();
      workspace.player.callUnawaited("goTo", target);
    });
  const examples = () => [
    "+100",
    ...[1e3, 1e6].map((n) => fullCount(n, workspace.language)),
    "1e30",
    "2^100",
  ];
  const run = () =>
    workspace.showDialog({
      title: label,
      body: (field) => html`<form class="row" @submit=${go(() => field("generation"))}>
          <input name="generation" aria-label=${say(boardText.generation)} required autofocus autocomplete="off" />
          <button class="primary">${say(commonText.go)}</button>
        </form>
        <div class="row"><span class="muted">${say(dialogsText.goToGeneration.examples)}</span>${examples().map(
          (text) => html`<button type="button" class="soft" @click=${go(() => text)}>${text}</button>`,
        )}</div>`,
    });
  const label = dialogsText.goToGeneration.title;
  return { commands: { goTo: { label, icon: FastForward, keys: ["g"], place: "menu: inspect", run } } };
}
