/** The language of the page and of the lesson: the one last chosen, else the browser's. */
import type { Language } from "../wasm/messages/message.ts";
import { chooseLanguage } from "./client/words.ts";

const KEY = "vivarium-language";

export function savedLanguage(): Language {
  try {
    return chooseLanguage([localStorage.getItem(KEY), ...navigator.languages]);
  } catch {
    return chooseLanguage(navigator.languages);
  }
}

export function saveLanguage(language: Language): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}
