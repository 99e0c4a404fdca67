/** The language of the page around an element. */
import type { Language } from "../../wasm/messages/message.ts";
import { chooseLanguage } from "../client/words.ts";

/** The element and its ancestors, nearest first, through shadow roots as `lang` is inherited. */
function lineage(element: Element): Element[] {
  const parent = element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
  return [element, ...(parent ? lineage(parent) : [])];
}

export function languageAround(element: Element): Language {
  const nearest = lineage(element).find((one) => one.hasAttribute("lang"));
  return chooseLanguage([nearest?.getAttribute("lang"), ...navigator.languages]);
}

/** Has the observer watch the element's present ancestors, and no former ones. */
export function observeLanguage(element: Element, observer: MutationObserver): void {
  observer.disconnect();
  for (const one of lineage(element)) observer.observe(one, { attributeFilter: ["lang"] });
}
