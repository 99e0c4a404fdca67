import { html, nothing } from "lit/html.js";
import { FolderOpen } from "lucide";
import { button, valueIn } from "../../element/widgets.ts";
import { exact } from "../../element/words.ts";
import { HOME } from "../../view/camera.ts";
import { Lattice } from "../../view/lattice.ts";
import { Painter } from "../../view/painter.ts";
import { readTheme } from "../../view/palette.ts";
import { phone, player, redraw, say, stage, status, t } from "../app.ts";
import { identityName } from "../describe.ts";
import { finishDialog, openDialog, trying } from "../dialog.ts";
import { type Claim, type Entry, LIBRARY, sourceOf } from "../library.ts";
import { open, playUnlessStill } from "../opening.ts";
import { showOpen } from "./open.ts";

const THUMBNAIL = { width: 148, height: 96 };

function claimText(claim: Claim): string {
  if (claim.kind === "gun")
    return t(
      `Fires a glider every ${claim.period} generations`,
      `Tire un planeur toutes les ${claim.period} générations`,
    );
  if (!("generation" in claim)) return identityName({ period: null, speed: null, ...claim });
  const when = exact(claim.generation, player.language);
  if (claim.kind === "vanishes")
    return t(`Vanishes at generation ${when}`, `Disparaît à la génération ${when}`);
  const cells = exact(claim.population, player.language);
  return claim.kind === "settles"
    ? t(
        `Settles at generation ${when}, with ${cells} cells`,
        `Se stabilise à la génération ${when}, avec ${cells} cellules`,
      )
    : t(`${cells} cells at generation ${when}`, `${cells} cellules à la génération ${when}`);
}

type Shelf = "square" | "hexagonal" | "3d" | "zombies" | "colours";

function shelfOf({ rule }: Entry): Shelf {
  if (rule.includes("+")) return rule.includes("Zombies") ? "zombies" : "colours";
  return rule.startsWith("3D") ? "3d" : rule.endsWith("H") ? "hexagonal" : "square";
}

const shelfName = (shelf: Shelf) =>
  ({
    square: t("Square", "Carrée"),
    hexagonal: t("Hexagonal", "Hexagonale"),
    "3d": "3D",
    zombies: "Zombies",
    colours: t("Colours", "Couleurs"),
  })[shelf];

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function thumbnail(entry: Entry): HTMLCanvasElement {
  const ratio = devicePixelRatio;
  const screen = {
    width: Math.round(THUMBNAIL.width * ratio),
    height: Math.round(THUMBNAIL.height * ratio),
    ratio,
  };
  const canvas = Object.assign(document.createElement("canvas"), {
    width: screen.width,
    height: screen.height,
  });
  const margins = { top: 4, right: 0, bottom: 4, left: 0 };
  const view = { serial: 0, camera: HOME, screen, margins, aim: "fit", probe: null } as const;
  // Zombies only show once some cells have died.
  const generations = shelfOf(entry) === "zombies" ? 8 : 0;
  const draw = async () => {
    const { rule, frame } = await player.call("thumbnail", sourceOf(entry, "en"), view, generations);
    const lattice = new Lattice(frame.camera, screen, rule.grid === "hexagonal");
    new Painter(rule, readTheme(stage.canvas)).paint(
      canvas.getContext("2d") as CanvasRenderingContext2D,
      lattice,
      frame,
    );
  };
  player.attempt(draw());
  return canvas;
}

export function showPatterns(): void {
  const { rule } = status();
  const current: Shelf = rule.zombies ? "zombies" : rule.colours ? "colours" : rule.grid;
  const shelves = [...new Set([current, ...LIBRARY.map(shelfOf)])];
  const pictures = new Map(
    shelves.flatMap((shelf) => LIBRARY.filter((e) => shelfOf(e) === shelf)).map((e) => [e, thumbnail(e)]),
  );
  let words: string[] = [];
  const search = (event: Event) => {
    words = plain(valueIn(event)).split(/\s+/);
    redraw();
  };
  const matches = (entry: Entry) => {
    const { name, discoverer, claim } = entry;
    const text = plain(
      [name.en, name.fr, discoverer, entry.rule, claimText(claim), shelfName(shelfOf(entry))].join(" "),
    );
    return words.every((word) => text.includes(word));
  };
  const card = (entry: Entry) => {
    const choose = trying(async () => {
      await open(sourceOf(entry, player.language));
      stage.follow(
        entry.claim.kind !== "gun" && entry.claim.kind !== "settles" && entry.claim.kind !== "oscillator",
      );
      finishDialog();
      await playUnlessStill();
    });
    return html`<button type="button" @click=${choose}>${pictures.get(entry)}<b>${say(entry.name)}</b>
      <small>${claimText(entry.claim)}</small>${entry.discoverer ? html`<small>${entry.discoverer}</small>` : nothing}</button>`;
  };
  openDialog({
    title: { en: "Patterns", fr: "Motifs" },
    kind: "wide",
    body() {
      const found = LIBRARY.filter(matches);
      const section = (shelf: Shelf) => {
        const entries = found.filter((entry) => shelfOf(entry) === shelf);
        return entries.length
          ? html`<h3>${shelfName(shelf)}</h3><div class="gallery">${entries.map(card)}</div>`
          : nothing;
      };
      const label = t("Search patterns", "Chercher un motif");
      return html`<div class="row">
          <input type="search" aria-label=${label} placeholder=${label} @input=${search} ?autofocus=${!phone.matches} />
          ${button(FolderOpen, t("Open your own…", "Ouvrir le vôtre…"), showOpen, { labelled: true, class: "soft" })}
        </div>
        ${found.length ? shelves.map(section) : html`<p role="status">${t("No pattern matches.", "Aucun motif ne correspond.")}</p>`}`;
    },
  });
}
