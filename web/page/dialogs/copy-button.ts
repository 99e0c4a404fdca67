/** A button that copies a text to the clipboard, and says "Copied" for a moment. */
import { Check, Copy } from "lucide";
import { fail } from "../../../wasm/bindings/errors.ts";
import { button } from "../../client/widgets.ts";
import { shareText } from "../../messages/index.ts";
import type { Workspace } from "../workspace/workspace.ts";

const CONFIRMATION_MILLISECONDS = 2000;

class LastCopied {
  text: string | null = null;
}

export function copyButton(workspace: Workspace, label: string, text: string) {
  const last = workspace.part(LastCopied);
  const copy = workspace.handler(async () => {
    try {
      await (workspace.platform.clipboard?.writeText(text) ?? Promise.reject());
    } catch {
      fail("BAD_ARGUMENT", shareText.clipboardRefused);
    }
    last.text = text;
    setTimeout(() => {
      last.text = null;
      workspace.changed();
    }, CONFIRMATION_MILLISECONDS);
  });
  const done = last.text === text;
  return button(done ? Check : Copy, done ? workspace.say(shareText.copied) : label, copy, {
    labelled: true,
    class: "soft",
  });
}
