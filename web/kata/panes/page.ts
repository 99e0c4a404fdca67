/** Puts the page together: the top bar, the stages and the panes. Those that do not fit side by side are tabs. */
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { html, nothing } from "lit/html.js";
import { Download, Languages, Presentation, Share2, Shrink } from "lucide";
import { button } from "../../client/widgets.ts";
import { setFullScreen } from "../../full-screen.ts";
import { saveLanguage } from "../../language.ts";
import { LANGUAGES } from "../../messages/compose.ts";
import { kataPageText, languageText } from "../../messages/index.ts";
import { addressOf } from "../../site-file.ts";
import type { Brief } from "../coach/worker.ts";
import { Editor } from "../editor.ts";
import type { Kata, Pane } from "../kata.ts";
import { Playback } from "../playback.ts";
import { Timer } from "../timer.ts";
import { boardPane } from "./board.ts";
import { Dialogs } from "./dialogs.ts";
import { type HandoutFacts, handout, handoutFacts } from "./handout.ts";
import { programPane } from "./program.ts";
import { withCode } from "./prose.ts";
import { stageList } from "./stage-list.ts";
import { taskPane } from "./task.ts";
import { testsPane } from "./tests.ts";
import { timerBar } from "./timer.ts";

const PANES: Pane[] = ["task", "program", "tests", "board"];

/** The first arrangement that the window allows, with the panes that it always shows. styles/layout.css places them. */
const ARRANGEMENTS = [
  { name: "columns", window: matchMedia("(min-width: 1180px)"), fixed: ["task", "program"] },
  {
    name: "upright",
    window: matchMedia("(min-width: 721px) and (min-height: 900px)"),
    fixed: ["task", "program"],
  },
  { name: "halves", window: matchMedia("(min-width: 900px)"), fixed: ["program"] },
];
const PHONE = { name: "phone", fixed: [] as string[] };

export function kataPage(kata: Kata) {
  const { say, changed } = kata;
  const editor = new Editor((code) => kata.edit(code));
  const playback = new Playback(kata);
  const timer = new Timer(changed);
  const dialogs = new Dialogs(kata, timer, () => project(true));
  const bodies = {
    task: taskPane(kata),
    program: () => programPane(kata, editor, dialogs),
    tests: testsPane(kata, editor, playback),
    board: boardPane(kata, editor, playback),
  };
  let openTab: Pane = "task";
  let isProjected = false;
  let forHandout: Promise<HandoutFacts> | undefined;
  for (const { window } of ARRANGEMENTS) window.addEventListener("change", changed);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));

  function project(isOn: boolean): void {
    isProjected = isOn;
    if (isOn && !timer.state.isShown) timer.show();
    setFullScreen(isOn);
    changed();
  }

  function topBar() {
    const labelled = { labelled: true };
    const language = (each: Kata["spoken"]) => {
      const choose = () => {
        kata.spoken = each;
        saveLanguage(each);
        changed();
      };
      return button(Languages, languageText.name[each], choose, labelled);
    };
    const tools = () => [
      button(Share2, say(kataPageText.share.title), () => dialogs.open("share"), labelled),
      button(Download, say(kataPageText.download.title), () => dialogs.open("download"), labelled),
      button(Presentation, say(kataPageText.facilitator.title), () => dialogs.open("facilitator"), labelled),
      LANGUAGES.filter((each) => each !== kata.spoken).map(language),
    ];
    return html`<header>
      <a href=${addressOf("index.html")}><img src=${addressOf("icon.svg")} alt="Vivarium" title="Vivarium" /></a>
      <h1>${say(kataPageText.title)}</h1>
      ${timerBar(say, timer)}
      <div class="group tools">${isProjected ? button(Shrink, say(kataPageText.facilitator.leaveProjector), () => project(false)) : tools()}</div>
    </header>`;
  }

  function panes(brief: Brief) {
    const { name, fixed } = ARRANGEMENTS.find(({ window }) => window.matches) ?? PHONE;
    const tabs = PANES.filter((pane) => !fixed.includes(pane));
    openTab = [kata.pane, openTab].find((pane) => tabs.includes(pane)) ?? (tabs[0] as Pane);
    const onKey = ({ key }: KeyboardEvent) => {
      const next = tabs.at(
        (tabs.indexOf(openTab) + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)) % tabs.length,
      );
      if (next === openTab) return;
      kata.show(next as Pane);
      document.getElementById(`${next}-tab`)?.focus();
    };
    const tab = (pane: Pane) =>
      html`<button type="button" role="tab" id="${pane}-tab" aria-controls=${pane} aria-selected=${pane === openTab}
        tabindex=${pane === openTab ? 0 : -1} @click=${() => kata.show(pane)}>${say(kataPageText.tab[pane])}</button>`;
    const section = (pane: Pane) => {
      const isTab = tabs.includes(pane);
      const isHidden = isTab && pane !== openTab;
      // The page is drawn at each key press, and the board has hundreds of cells.
      const body = isHidden && pane === "board" ? nothing : bodies[pane](brief);
      // The editor has the name "Your program", so its pane needs none.
      return html`${pane === tabs[0] ? html`<div role="tablist" @keydown=${onKey}>${tabs.map(tab)}</div>` : nothing}
        <section id=${pane} role=${isTab ? "tabpanel" : nothing} aria-labelledby=${isTab ? `${pane}-tab` : nothing}
          ?hidden=${isHidden}>${body}</section>`;
    };
    return html`<main class=${name}>${PANES.map(section)}</main>`;
  }

  /** A new stage or new results are read from the top. */
  function scrollToTop(pane: Pane): void {
    requestAnimationFrame(() => {
      document.getElementById(pane)?.scrollTo(0, 0);
      if (pane === "task")
        document.querySelector("nav [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
    });
  }
  let drawn: Partial<Pick<Kata, "place" | "results">> = {};

  return () => {
    const { brief, problem, place, results } = kata;
    if (place !== drawn.place) scrollToTop("task");
    if (results !== drawn.results) scrollToTop("tests");
    drawn = { place, results };
    document.documentElement.classList.toggle("projected", isProjected);
    const problemBar = problem
      ? html`<p class="problem" role="alert">${withCode(say(problem))}</p>`
      : nothing;
    if (!brief) return problemBar;
    forHandout ??= handoutFacts(kata.coach);
    const facts = forHandout;
    return html`${topBar()}${stageList(kata)}${problemBar}${panes(brief)}${dialogs.template()}
      <article class="handout">${guard([kata.spoken], () => until(facts.then((all) => handout(say, all))))}</article>`;
  };
}
