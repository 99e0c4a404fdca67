/** Dialogs that look at the pattern and leave it alone. */
import { html, nothing } from "lit/html.js";
import { StepForward } from "lucide";
import { fail } from "../../../wasm/errors.ts";
import type { Identity, Message } from "../../../wasm/types.ts";
import { button } from "../../element/widgets.ts";
import { exact } from "../../element/words.ts";
import { fullRuleName } from "../../view/rules.ts";
import { player, say, status, t } from "../app.ts";
import { identityName } from "../describe.ts";
import { field, openDialog, trying } from "../dialog.ts";
import { copyButton } from "./copy-button.ts";

/** A text area with more characters than this would freeze the page. */
const LONGEST_TEXT = 300_000n;

const fact = (name: string, value: unknown) => (value ? html`<dt>${name}</dt><dd>${value}</dd>` : nothing);

export function showIdentity(): void {
  let identity: Identity | null = null;
  const facts = (found: Identity) => {
    const { kind, displacement: moved, speed, apgcode } = found;
    const steps = moved &&
      kind === "spaceship" && [moved.x, moved.y, ...(status().rule.grid === "3d" ? [moved.z] : [])];
    return html`<p class="note">${identityName({ ...found, speed: null })}</p>
      <dl>${fact(t("Displacement", "Déplacement"), steps && `(${steps.join(", ")})`)}${fact(t("Speed", "Vitesse"), speed)}${fact("apgcode", apgcode)}</dl>
      ${kind === "unknown" ? html`<p class="muted">${t("It may still be changing or growing, or have a very long period.", "Le motif change ou grandit peut-être encore, ou sa période est très longue.")}</p>` : nothing}`;
  };
  openDialog({
    title: { en: "Identify", fr: "Identifier" },
    body: () => html`<div role="status">${identity ? facts(identity) : t("Looking…", "Recherche…")}</div>`,
  });
  trying(async () => {
    identity = await player.call("identify");
  })();
}

export function showAbout(): void {
  openDialog({
    title: { en: "About this pattern", fr: "À propos de ce motif" },
    body() {
      const { about, rule, generation, population, bounds } = status();
      const number = (value: bigint) => exact(value, player.language);
      const axes = rule.grid === "3d" ? (["x", "y", "z"] as const) : (["x", "y"] as const);
      return html`<dl>
          ${fact(t("Name", "Nom"), about.name)}${fact(t("Author", "Auteur"), about.author)}${fact(t("Rule", "Règle"), fullRuleName(rule))}
          ${fact(t("Generation", "Génération"), number(generation))}${fact("Population", number(population))}
          ${fact(t("Size", "Taille"), bounds && axes.map((axis) => number(bounds.max[axis] - bounds.min[axis] + 1n)).join(" × "))}
          ${fact(t("Memory", "Mémoire"), `${number(BigInt(Math.ceil(status().memoryUsed / 2 ** 20)))} ${t("MiB", "Mio")}`)}
        </dl>
        ${about.comments.length ? html`<p class="comments">${about.comments.join("\n")}</p>` : nothing}`;
    },
  });
}

export function showText(): void {
  let text = "";
  const read = async () => {
    text = "";
    const { bounds } = status();
    const cells = (["x", "y", "z"] as const).reduce(
      (n, axis) => n * (bounds ? bounds.max[axis] - bounds.min[axis] + 1n : 1n),
      1n,
    );
    const saved = cells <= LONGEST_TEXT && (await player.call("save", "text", player.language));
    if (!saved || saved.length > 4n * LONGEST_TEXT) {
      fail(
        "TOO_LARGE",
        "This pattern is too large to show as text. Use Share to save it.",
        "Ce motif est trop grand pour être affiché en texte. Utilisez Partager pour l’enregistrer.",
      );
    }
    text = saved;
  };
  const step = trying(() => player.call("step", 1n).then(read));
  openDialog({
    title: { en: "Text view", fr: "Vue texte" },
    body: () => html`<textarea readonly rows="16" wrap="off" aria-label=${t("Text grid", "Grille de texte")} .value=${text}></textarea>
      <div class="row end">
        ${button(StepForward, t("Next generation", "Génération suivante"), step, { labelled: true, class: "soft" })}
        ${copyButton(t("Copy", "Copier"), text)}
      </div>`,
  });
  trying(() => player.call("pause").then(read))();
}

export function showCheck(): void {
  let verdict: { right: boolean; messages: Message } | null = null;
  const check = trying(async () => {
    verdict = null;
    verdict = await player.call("check", field("output"), field("rule").trim() || undefined);
  });
  const title = (n: number) => t(`Generation ${n}`, `Génération ${n}`);
  const text = fullRuleName(status().rule);
  openDialog({
    title: { en: "Check my kata", fr: "Vérifier mon kata" },
    body: () => html`<form @submit=${check}>
      <label for="output">${t("Paste two or more generations, as your program printed them.", "Collez au moins deux générations, telles que votre programme les affiche.")}</label>
      <textarea id="output" name="output" rows="11" required autofocus spellcheck="false" wrap="off"
        placeholder=${`${title(1)}\n........\n....*...\n...**...\n........\n\n${title(2)}\n........\n...**...\n...**...\n........`}></textarea>
      <div class="row">
        <label>${t("Rule", "Règle")}<input name="rule" spellcheck="false" placeholder="B3/S23" value=${text === "B3/S23" ? "" : text} /></label>
        <button class="primary">${t("Check", "Vérifier")}</button>
      </div>
      <div role="status">${verdict ? html`<p class=${verdict.right ? "note" : "problem"}>${say(verdict.messages)}</p>` : nothing}</div>
    </form>`,
  });
}
