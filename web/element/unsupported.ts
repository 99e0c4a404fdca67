/** What stands in for the element in a browser that is too old for it. It uses nothing that such a browser lacks. */
import { type Failure, VivariumError } from "../../wasm/bindings/errors.ts";
import { elementText } from "../messages/index.ts";
import { languageAround } from "./language.ts";

export const TOO_OLD: Failure = {
  code: "NO_WEBASSEMBLY",
  messages: elementText.browserTooOld,
};

/** Of the features that Vivarium needs, these were the last to arrive in Firefox, Safari and Chrome respectively. */
export const isTooOld = () =>
  !(
    "toReversed" in Array.prototype &&
    "replaceSync" in CSSStyleSheet.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );

export class Unsupported extends HTMLElement {
  connectedCallback(): void {
    if (this.shadowRoot) return;
    const message = TOO_OLD.messages[languageAround(this)];
    const notice = document.createElement("p");
    notice.textContent = message;
    notice.setAttribute("role", "alert");
    notice.setAttribute("part", "message");
    notice.style.cssText = "padding: 1em; border: 1px solid; border-radius: 10px";
    this.attachShadow({ mode: "open" }).append(notice);
    setTimeout(() =>
      this.dispatchEvent(new ErrorEvent("error", { error: new VivariumError(TOO_OLD), message })),
    );
  }
}
