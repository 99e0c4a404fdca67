/** Shows the lesson in one of its two languages. */
import "./lesson.css";
import type { Language } from "../../wasm/messages/message.ts";
import { savedLanguage, saveLanguage } from "../language.ts";
import { addFigures } from "./figures.ts";

function speak(language: Language): void {
  document.documentElement.lang = language;
  document.title = language === "fr" ? "Le kata du jeu de la vie" : "The Game of Life kata";
  for (const embed of document.querySelectorAll("game-of-life")) embed.lang = language;
}

speak(savedLanguage());
// Where the engine cannot start, each example says so itself.
addFigures().catch(() => {});
document.querySelector("#print")?.addEventListener("click", () => print());
document.querySelector("#language")?.addEventListener("click", () => {
  const other = document.documentElement.lang === "fr" ? "en" : "fr";
  saveLanguage(other);
  speak(other);
});
