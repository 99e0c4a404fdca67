import { html, nothing } from "lit/html.js";
import { FolderOpen, Shapes } from "lucide";
import type { Grid } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { button } from "../../client/widgets.ts";
import { exact } from "../../client/words.ts";
import type { Contribution, Page } from "../feature.ts";
import { identityName } from "../workspace/identity.ts";
import { type Claim, type Entry, LIBRARY, sourceOf } from "../workspace/library.ts";
import { openFromLibrary, playUnlessStill } from "../workspace/opening.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { SearchField } from "./search-field.ts";
import { blankThumbnail, drawThumbnail } from "./thumbnail.ts";

function claimText(workspace: Workspace, claim: Claim): string {
  const { t, language } = workspace;
  if (claim.kind === "gun")
    return t(
      `Fires a glider every ${claim.period} generations`,
      `Tire un planeur toutes les ${claim.period} générations`,
    );
  if (!("generation" in claim)) return identityName(workspace, { period: null, speed: null, ...claim });
  const when = exact(claim.generation, language);
  if (claim.kind === "vanishes")
    return t(`Vanishes at generation ${when}`, `Disparaît à la génération ${when}`);
  const cells = exact(claim.population, language);
  return claim.kind === "settles"
    ? t(
        `Settles at generation ${when}, with ${cells} cells`,
        `Se stabilise à la génération ${when}, avec ${cells} cellules`,
      )
    : t(`${cells} cells at generation ${when}`, `${cells} cellules à la génération ${when}`);
}

type Section = Grid | "zombies" | "colours" | "other";

function sectionOf({ rule }: Entry): Section {
  if (rule.includes("+")) return rule.includes("Zombies") ? "zombies" : "colours";
  if (!/^(3D|B\d[^:]*$)/.test(rule)) return "other";
  return rule.startsWith("3D") ? "3d" : rule.endsWith("H") ? "hexagonal" : "square";
}

const sectionName = ({ t }: Workspace, section: Section) =>
  ({
    square: t("Square", "Carrée"),
    hexagonal: t("Hexagonal", "Hexagonale"),
    triangular: t("Triangular", "Triangulaire"),
    "3d": "3D",
    zombies: "Zombies",
    colours: t("Colours", "Couleurs"),
    other: t("Other automata", "Autres automates"),
  })[section];

/** Some of the library, and what choosing one of them does. */
interface Offer {
  title: Message;
  entries: Entry[];
  choose(entry: Entry): Promise<void>;
}

export function showPatterns(workspace: Workspace, { stage, phone }: Page, offer: Offer): void {
  const { t, say } = workspace;
  const { rule } = workspace.status;
  const current: Section = rule.zombies ? "zombies" : rule.colours ? "colours" : rule.grid;
  const sections = [...new Set([current, ...offer.entries.map(sectionOf)])];
  const pictures = new Map<Entry, HTMLCanvasElement>();
  for (const entry of sections.flatMap((section) =>
    offer.entries.filter((one) => sectionOf(one) === section),
  )) {
    const canvas = blankThumbnail();
    pictures.set(entry, canvas);
    // Zombies only show once some cells have died, and what an ant draws once it has walked.
    const { claim } = entry;
    const drawn = sectionOf(entry) === "other" && claim.kind === "reaches" ? claim.generation : 0;
    const generations = sectionOf(entry) === "zombies" ? 8 : drawn;
    workspace.attempt(drawThumbnail(workspace, stage, canvas, sourceOf(entry, "en"), generations));
  }
  const search = new SearchField(workspace);
  const matches = (entry: Entry) => {
    const { name, discoverer, claim } = entry;
    const section = sectionName(workspace, sectionOf(entry));
    return search.finds(name.en, name.fr, discoverer, entry.rule, claimText(workspace, claim), section);
  };
  const card = (entry: Entry) => {
    const choose = workspace.trying(() => offer.choose(entry));
    return html`<button type="button" @click=${choose}>${pictures.get(entry)}<b>${say(entry.name)}</b>
      <small>${claimText(workspace, entry.claim)}</small>${entry.discoverer ? html`<small>${entry.discoverer}</small>` : nothing}</button>`;
  };
  workspace.showDialog({
    title: offer.title,
    kind: "wide",
    body() {
      const found = offer.entries.filter(matches);
      const gallery = (section: Section) => {
        const entries = found.filter((entry) => sectionOf(entry) === section);
        return entries.length
          ? html`<h3>${sectionName(workspace, section)}</h3><div class="gallery">${entries.map(card)}</div>`
          : nothing;
      };
      return html`<div class="row">
          ${search.draw(t("Search patterns", "Chercher un motif"), !phone.matches)}
          ${button(FolderOpen, t("Open your own…", "Ouvrir le vôtre…"), () => workspace.run("open"), { labelled: true, class: "soft" })}
        </div>
        ${found.length ? sections.map(gallery) : html`<p role="status">${t("No pattern matches.", "Aucun motif ne correspond.")}</p>`}`;
    },
  });
}

export function patterns(workspace: Workspace, page: Page): Contribution {
  const title = { en: "Patterns", fr: "Motifs" };
  async function choose(entry: Entry): Promise<void> {
    await openFromLibrary(workspace, entry);
    workspace.finishDialog();
    await playUnlessStill(workspace);
  }
  const run = () => showPatterns(workspace, page, { title, entries: LIBRARY, choose });
  return {
    commands: {
      patterns: { label: () => workspace.say(title), icon: Shapes, keys: ["p"], place: "top", run },
    },
  };
}
