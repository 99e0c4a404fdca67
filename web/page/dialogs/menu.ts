/** The main menu: the commands that have no button of their own, the languages and the links. */
import { html } from "lit/html.js";
import { Code, GraduationCap, type IconNode, Languages, Menu, Scale } from "lucide";
import type { Language } from "../../../wasm/messages/message.ts";
import { button, icon } from "../../client/widgets.ts";
import { saveLanguage } from "../../language.ts";
import { inEveryLanguage, LANGUAGES } from "../../messages/compose.ts";
import { dialogsText, languageText } from "../../messages/index.ts";
import { addressOf } from "../../site-file.ts";
import type { Contribution } from "../feature.ts";
import type { PageCommand, Workspace } from "../workspace/workspace.ts";

export function menu(workspace: Workspace): Contribution {
  const { say, player } = workspace;

  const switchTo = (language: Language): PageCommand => ({
    label: inEveryLanguage(() => languageText.name[language]),
    icon: Languages,
    place: "menu: help",
    applies: () => language !== player.language,
    run() {
      player.language = language;
      saveLanguage(language);
      workspace.changed();
    },
  });

  function item(command: PageCommand) {
    const choose = () => {
      workspace.finishDialog();
      workspace.reportFailureOf(command.run());
    };
    return button(command.icon as IconNode, say(command.label), choose, {
      labelled: true,
      class: command.inMenuOnPhone ? "phone-only" : undefined,
      pressed: command.inMenuOnPhone ? command.pressed?.() : undefined,
      disabled: command.enabled?.() === false,
    });
  }

  /** The commands whose own buttons are hidden on a phone. */
  const movedToMenu = () =>
    [...workspace.commands.values()].filter(
      ({ inMenuOnPhone, place, applies }) =>
        inMenuOnPhone && applies?.() !== false && (place !== "selection" || workspace.status.selection),
    );
  const run = () =>
    workspace.showDialog({
      title: dialogsText.menu.title,
      kind: "menu",
      body: () => html`<div class="items">
        ${movedToMenu().map(item)}${workspace.commandsAt("menu: file").map(item)}
        <hr />
        ${workspace.commandsAt("menu: inspect").map(item)}
        <hr />
        ${workspace.commandsAt("menu: build").map(item)}
        <hr />
        <a href=${addressOf("lesson.html")}>${icon(GraduationCap)}${say(dialogsText.menu.lesson)}</a>
        <a href=${addressOf("kata.html")}>${icon(Code)}${say(dialogsText.menu.kata)}</a>
        ${workspace.commandsAt("menu: help").map(item)}
        <a href=${addressOf("licences.txt")} target="_blank">${icon(Scale)}${say(dialogsText.menu.licences)}</a>
      </div>`,
    });
  return {
    commands: {
      menu: { label: dialogsText.menu.title, icon: Menu, place: "top", run },
      ...Object.fromEntries(LANGUAGES.map((language) => [`language ${language}`, switchTo(language)])),
    },
  };
}
