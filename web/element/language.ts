/** Finds the language of the page around an element, and watches it for changes. */
import type { Language } from "../../wasm/messages/message.ts";
import { chooseLanguage } from "../client/words.ts";

/** The element and its ancestors, nearest first. The list crosses shadow roots, as the inheritance of `lang` does. */
function selfAndAncestors(element: Element): Element[] {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return [element, ...(parent ? selfAndAncestors(parent) : [])];
}

export function languageAround(element: Element): Language {
  const nearest = selfAndAncestors(element).find((one) => one.hasAttribute("lang"));
  return chooseLanguage([nearest?.getAttribute("lang"), ...navigator.languages]);
}

/** Has the observer watch the element's present ancestors, and no former ones. */
export function observeLanguage(element: Element, observer: MutationObserver): void {
  observer.disconnect();
  for (const one of selfAndAncestors(element)) observer.observe(one, { attributeFilter: ["lang"] });
}
