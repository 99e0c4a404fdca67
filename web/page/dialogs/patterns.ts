/** The dialog that shows the pattern library as a searchable gallery. */
import { html, nothing } from "lit/html.js";
import { FolderOpen, Shapes } from "lucide";
import type { Grid } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { button } from "../../client/widgets.ts";
import { commonText, libraryText } from "../../messages/index.ts";
import type { Contribution, Page } from "../feature.ts";
import { identityName } from "../workspace/identity.ts";
import { type Claim, type Entry, LIBRARY, sourceOf } from "../workspace/library.ts";
import { openFromLibrary, playIfMotionAllowed } from "../workspace/opening.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { SearchField } from "./search-field.ts";
import { blankThumbnail, drawThumbnail } from "./thumbnail.ts";

function claimText(claim: Claim): Message {
  switch (claim.kind) {
    case "gun":
      return libraryText.claims.gun(claim.period);
    case "vanishes":
      return libraryText.claims.vanishes(claim.generation);
    case "settles":
      return libraryText.claims.settles(claim.generation, claim.population);
    case "reaches":
      return libraryText.claims.reaches(claim.population, claim.generation);
    default:
      return identityName({ period: null, speed: null, ...claim });
  }
}

type Section = Grid | "zombies" | "colours" | "other";

function sectionOf({ rule }: Entry): Section {
  if (rule.includes("+")) return rule.includes("Zombies") ? "zombies" : "colours";
  if (!/^(3D|B\d[^:]*$)/.test(rule)) return "other";
  return rule.startsWith("3D") ? "3d" : rule.endsWith("H") ? "hexagonal" : "square";
}

const SECTION_NAMES: Record<Section, Message> = {
  square: commonText.square,
  hexagonal: commonText.hexagonal,
  triangular: commonText.triangular,
  "3d": commonText.threeD,
  zombies: commonText.zombies,
  colours: commonText.colours,
  other: libraryText.otherAutomata,
};

/** The library entries that the dialog lists, and what choosing one of them does. */
interface PatternList {
  title: Message;
  entries: Entry[];
  choose(entry: Entry): Promise<void>;
}

export function showPatterns(workspace: Workspace, { boardCanvas, phone }: Page, list: PatternList): void {
  const { say } = workspace;
  const { rule } = workspace.status;
  const current: Section = rule.zombies ? "zombies" : rule.colours ? "colours" : rule.grid;
  const sections = [...new Set([current, ...list.entries.map(sectionOf)])];
  const pictures = new Map<Entry, HTMLCanvasElement>();
  for (const entry of sections.flatMap((section) =>
    list.entries.filter((one) => sectionOf(one) === section),
  )) {
    const canvas = blankThumbnail();
    pictures.set(entry, canvas);
    // Some thumbnails show a later generation: zombies appear only after deaths, and an ant must walk to draw.
    const { claim } = entry;
    const drawn = sectionOf(entry) === "other" && claim.kind === "reaches" ? claim.generation : 0;
    const generations = sectionOf(entry) === "zombies" ? 8 : drawn;
    workspace.reportFailureOf(
      drawThumbnail(workspace, boardCanvas, canvas, sourceOf(entry, "en"), generations),
    );
  }
  const search = new SearchField(workspace);
  const matches = (entry: Entry) => {
    const { name, discoverer, claim } = entry;
    const section = say(SECTION_NAMES[sectionOf(entry)]);
    return search.finds(...Object.values(name), discoverer, entry.rule, say(claimText(claim)), section);
  };
  const card = (entry: Entry) => {
    const choose = workspace.handler(() => list.choose(entry));
    return html`<button type="button" @click=${choose}>${pictures.get(entry)}<b>${say(entry.name)}</b>
      <small>${say(claimText(entry.claim))}</small>${entry.discoverer ? html`<small>${entry.discoverer}</small>` : nothing}</button>`;
  };
  workspace.showDialog({
    title: list.title,
    kind: "wide",
    body() {
      const found = list.entries.filter(matches);
      const gallery = (section: Section) => {
        const entries = found.filter((entry) => sectionOf(entry) === section);
        return entries.length
          ? html`<h3>${say(SECTION_NAMES[section])}</h3><div class="gallery">${entries.map(card)}</div>`
          : nothing;
      };
      return html`<div class="row">
          ${search.draw(say(libraryText.search), !phone.matches)}
          ${button(FolderOpen, say(libraryText.openYourOwn), () => workspace.run("open"), { labelled: true, class: "soft" })}
        </div>
        ${found.length ? sections.map(gallery) : html`<p role="status">${say(libraryText.noMatch)}</p>`}`;
    },
  });
}

export function patterns(workspace: Workspace, page: Page): Contribution {
  const title = libraryText.title;
  async function choose(entry: Entry): Promise<void> {
    await openFromLibrary(workspace, entry);
    workspace.finishDialog();
    await playIfMotionAllowed(workspace);
  }
  const run = () => showPatterns(workspace, page, { title, entries: LIBRARY, choose });
  return {
    commands: {
      patterns: { label: title, icon: Shapes, keys: ["p"], place: "top", run },
    },
  };
}
