/** Shows the lesson in one of its two languages. */
import "./lesson.css";
import type { Language } from "../../wasm/types.ts";
import { savedLanguage, saveLanguage } from "../language.ts";

function speak(language: Language): void {
  document.documentElement.lang = language;
  document.title = language === "fr" ? "Le kata du jeu de la vie" : "The Game of Life kata";
  for (const embed of document.querySelectorAll("game-of-life")) embed.lang = language;
}

speak(savedLanguage());
document.querySelector("#language")?.addEventListener("click", () => {
  const other = document.documentElement.lang === "fr" ? "en" : "fr";
  saveLanguage(other);
  speak(other);
});
