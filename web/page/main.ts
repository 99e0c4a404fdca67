/** The full page: a `<game-of-life>` that fills the window, with the page's controls over it. */
import "uplot/dist/uPlot.min.css";
import "../element/controls.css";
import "./styles/layout.css";
import "./styles/cards.css";
import "./styles/dialogs.css";
import "../element/main.ts";
import { html, render } from "lit/html.js";
import { GameOfLife } from "../element/game-of-life.ts";
import { pressKey } from "../element/keys.ts";
import { messagesOf } from "../element/words.ts";
import { savedLanguage } from "../language.ts";
import { face, phone, player, say, sideways, stage } from "./app.ts";
import { paste } from "./clipboard.ts";
import { dialog, trying } from "./dialog.ts";
import { openFile, openOrOffer } from "./dialogs/open.ts";
import { startKeeping } from "./keeping.ts";
import { overlays, topBar } from "./layout.ts";
import { keymap } from "./shortcuts.ts";
import { complain } from "./toasts.ts";

const header = document.createElement("header");
const main = document.createElement("main");

function draw(): void {
  const { status, language } = player;
  if (!status) return;
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  render(topBar(status), header);
  render(overlays(status), main);
}

function listen(): void {
  addEventListener("keydown", (event) => dialog.open || pressKey(event, keymap));
  // After a click, Space and Enter should drive the board, not press the same button again.
  addEventListener("click", ({ detail, target }) => {
    if (detail && !dialog.open && (target as Element).closest("button")) stage.canvas.focus();
  });
  addEventListener("paste", ({ clipboardData }) => {
    if (dialog.open || !clipboardData) return;
    const [file] = clipboardData.files;
    player.attempt(file ? openFile(file) : paste(clipboardData.getData("text/plain")));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    const text = event.dataTransfer?.getData("text/plain");
    if (!file && (dialog.open || !text)) return;
    event.preventDefault();
    trying(() => (file ? openFile(file) : openOrOffer(text as string)))();
  });
}

async function start(): Promise<void> {
  player.language = savedLanguage();
  stage.margins = () => {
    const carded = player.status?.rule.grid === "3d" || main.querySelector(".card:not(.volume)");
    if (sideways.matches) return { top: 40, right: carded ? 310 : 8, bottom: 64, left: 106 };
    return phone.matches
      ? { top: carded ? 120 : 50, right: 8, bottom: 190, left: 8 }
      : { top: 50, right: carded ? 390 : 70, bottom: 100, left: 70 };
  };
  main.append(new GameOfLife(face));
  document.body.append(header, main, dialog);
  try {
    await player.call("pause");
  } catch (error) {
    main.replaceChildren();
    render(
      html`<div class="unsupported"><h1>Vivarium</h1><p role="alert">${say(messagesOf(error))}</p></div>`,
      main,
    );
    return;
  }
  player.on("change", draw);
  player.on("problem", complain);
  listen();
  player.attempt(startKeeping());
}

start();
