/** Shows the lesson in the reader's language, with a button for each of the others. */
import "./lesson.css";
import type { Language, Message } from "../../wasm/messages/message.ts";
import { sayIn } from "../client/words.ts";
import { savedLanguage, saveLanguage } from "../language.ts";
import { LANGUAGES } from "../messages/compose.ts";
import { languageText, lessonText } from "../messages/index.ts";
import { addressOf } from "../site-file.ts";

const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);

let language = savedLanguage();

function translate(): void {
  document.documentElement.lang = language;
  for (const element of all("[data-message]")) {
    const id = element.dataset.message?.replace("lesson.", "") as keyof typeof lessonText;
    element.innerHTML = sayIn(language, lessonText[id] as Message);
  }
  // A page has another address in the single-file build.
  for (const link of all("main a")) link.setAttribute("href", addressOf(link.getAttribute("href") ?? ""));
  for (const caption of all("[data-generation]"))
    caption.textContent = sayIn(language, lessonText.generation(Number(caption.dataset.generation)));
  for (const button of all("#languages button")) button.hidden = button.lang === language;
}

function buttonFor(lang: Language): HTMLElement {
  const onclick = () => {
    language = lang;
    saveLanguage(lang);
    translate();
    // The button that had the focus is now hidden.
    all("#languages button:not([hidden])")[0]?.focus();
  };
  const textContent = languageText.name[lang];
  return Object.assign(document.createElement("button"), { type: "button", lang, textContent, onclick });
}

document.querySelector("#languages")?.append(...LANGUAGES.map(buttonFor));
document.querySelector("#print")?.addEventListener("click", () => print());
translate();
