import { html } from "lit/html.js";
import { Download, Film, Image } from "lucide";
import type { Format } from "../../../wasm/types.ts";
import { button } from "../../element/widgets.ts";
import { player, redraw, t } from "../app.ts";
import { field, openDialog, trying } from "../dialog.ts";
import { saveGif, savePattern, savePng } from "../exports.ts";
import { currentScene } from "../keeping.ts";
import { LONGEST_LINK, writeLink } from "../links.ts";
import { copyButton } from "./copy-button.ts";

/** Longer text cannot fit a link, and would swamp a page's source. */
const LONGEST_PATTERN = 400_000;

function snippetFor(pattern: string): string {
  const script = location.protocol === "https:" ? new URL("vivarium.js", location.href).href : "vivarium.js";
  const text = pattern.trimEnd().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const speed = Number.isFinite(player.speed) ? player.speed : "max";
  return `<script src="${script}"></script>\n<game-of-life speed="${speed}" autoplay>\n${text}\n</game-of-life>`;
}

export async function showShare(): Promise<void> {
  const pattern = await player.call("saveShort", LONGEST_PATTERN);
  const fragment = pattern && (await writeLink(pattern, currentScene()));
  const link = fragment && fragment.length <= LONGEST_LINK && location.href.split("#")[0] + fragment;
  const snippet = pattern && snippetFor(pattern);
  let filming = false;
  const film = trying(async () => {
    filming = true;
    redraw();
    await saveGif().finally(() => {
      filming = false;
    });
  });
  const soft = { labelled: true, class: "soft" };
  const selectAll = (event: Event) => (event.target as HTMLInputElement).select();
  openDialog({
    title: { en: "Share", fr: "Partager" },
    body: () => html`<h3>${t("Link", "Lien")}</h3>
      ${
        link
          ? html`<div class="row"><input readonly aria-label=${t("Link", "Lien")} .value=${link} @focus=${selectAll} />
              ${copyButton(t("Copy link", "Copier le lien"), link)}</div>
            <p class="muted">${t("The pattern is inside the link. Nothing is uploaded.", "Le motif est dans le lien. Rien n’est envoyé à un serveur.")}</p>`
          : html`<p>${t("This pattern is too large for a link. Save it as a file instead.", "Ce motif est trop grand pour un lien. Enregistrez-le plutôt dans un fichier.")}</p>`
      }
      <h3>${t("Pattern file", "Fichier du motif")}</h3>
      <div class="row">
        <select name="format" aria-label="Format">
          <option value="rle">RLE</option>
          <option value="macrocell" ?selected=${!pattern}>Macrocell</option>
          <option value="text">${t("Text grid", "Grille de texte")}</option>
          <option value="cells">Plaintext (.cells)</option>
          <option value="life106">Life 1.06</option>
        </select>
        ${button(
          Download,
          t("Save file", "Enregistrer"),
          trying(() => savePattern(field("format") as Format)),
          soft,
        )}
      </div>
      <h3>${t("Picture", "Image")}</h3>
      <div class="row">
        ${button(Image, "PNG", trying(savePng), soft)}
        ${button(Film, filming ? t("Filming…", "Tournage…") : t("Animated GIF", "GIF animé"), film, { ...soft, disabled: filming })}
      </div>
      <h3>${t("Embed in a page", "Intégrer dans une page")}</h3>
      ${
        snippet
          ? html`<textarea readonly rows="4" wrap="off" aria-label=${t("Embed code", "Code d’intégration")} .value=${snippet} @focus=${selectAll}></textarea>
            <div class="row">${copyButton(t("Copy code", "Copier le code"), snippet)}<a href="vivarium.js" download>vivarium.js</a></div>`
          : html`<p>${t("Save the pattern as a file, and name it in the element’s src attribute.", "Enregistrez le motif dans un fichier, et indiquez-le dans l’attribut src de l’élément.")}</p>`
      }`,
  });
}
