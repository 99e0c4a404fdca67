/** The sentences of a verdict, in English and French. */
import type { Reason, RuleInfo, StateInfo } from "../bindings/types.ts";
import { inBoth, listed } from "./advice.ts";
import { characterOf } from "./characters.ts";
import { AXES, type Frame, minus } from "./grid.ts";
import type { Language, Message } from "./language.ts";
import { LAYOUTS } from "./layouts.ts";
import type { WrongCell } from "./mistake.ts";
import type { Printed } from "./printout.ts";
import type { EdgeKind } from "./simulator.ts";
import { hides } from "./symbols.ts";
import { BLANK } from "./text/blocks.ts";
import { LISTED } from "./text/coordinates.ts";
import { MOST_LISTED, type Slip, type Trial } from "./trial.ts";

const REASONS: Partial<Record<Reason, Message>> = {
  underpopulation: { en: "it dies of underpopulation", fr: "elle meurt de sous-population" },
  survival: { en: "it lives on (survival)", fr: "elle reste vivante (survie)" },
  overpopulation: { en: "it dies of overpopulation", fr: "elle meurt de surpopulation" },
  reproduction: { en: "it is born (reproduction)", fr: "elle naît (reproduction)" },
  "stays dead": { en: "it stays dead", fr: "elle reste morte" },
  "no survival": { en: "it does not survive", fr: "elle ne survit pas" },
  zombie: { en: "a zombie never dies", fr: "un zombie ne meurt jamais" },
  rises: { en: "a birth on a corpse makes a zombie", fr: "une naissance sur un cadavre fait un zombie" },
  ageing: { en: "a dying cell is never born", fr: "une cellule mourante ne naît jamais" },
  wall: { en: "nothing lives at a wall", fr: "rien ne vit contre un mur" },
};

export const EDGE_NAMES: Record<EdgeKind, Message> = {
  infinite: { en: "an infinite grid", fr: "une grille infinie" },
  dead: { en: "dead edges", fr: "des bords morts" },
  wrapped: { en: "wrapped edges", fr: "des bords rebouclés" },
};

const EDGES: Record<EdgeKind, Message> = {
  infinite: { en: "Your grid is infinite.", fr: "Votre grille est infinie." },
  dead: {
    en: "Your grid has dead edges: cells beyond them count as dead.",
    fr: "Votre grille a des bords morts : les cellules situées au-delà comptent comme mortes.",
  },
  wrapped: {
    en: "Your grid has wrapped edges: each side is joined to the opposite one.",
    fr: "Votre grille a des bords rebouclés : chaque côté rejoint le côté opposé.",
  },
};

const COLOUR_RULE: Message = {
  en: "A newborn takes the colour of more than half of its live neighbours, or else the neutral colour, and keeps it.",
  fr: "Une cellule qui naît prend la couleur de plus de la moitié de ses voisins vivants, sinon la couleur neutre, et la garde.",
};

function nameOf(state: StateInfo | undefined, { colours }: RuleInfo): Message {
  if (state?.kind === "corpse") return { en: "a corpse", fr: "un cadavre" };
  if (!state?.alive) return { en: "dead", fr: "morte" };
  const name = state.kind === "zombie" ? { en: "a zombie", fr: "un zombie" } : { en: "alive", fr: "vivante" };
  if (!colours) return name;
  return {
    en: `${name.en} in ${state.colour ? `colour ${state.colour}` : "the neutral colour"}`,
    fr: `${name.fr} de couleur ${state.colour || "neutre"}`,
  };
}

export const sentences = (...all: (Message | null | undefined | false)[]) =>
  inBoth((language) => all.flatMap((sentence) => (sentence ? sentence[language] : [])).join(" "));

const quoted = (text: string, language: Language) => (language === "en" ? `“${text}”` : `« ${text} »`);
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const ORDINALS: Record<Language, string[]> = {
  en: ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"],
  fr: [
    "première",
    "deuxième",
    "troisième",
    "quatrième",
    "cinquième",
    "sixième",
    "septième",
    "huitième",
    "neuvième",
    "dixième",
  ],
};

/** By the learner's own title, if there is one. */
export function nameOfGrid({ title }: Printed, index: number): Message {
  if (title && /^g[eé]n[eé]ration \d+$|^$/i.test(title.name)) {
    return { en: title.name || `generation ${title.number}`, fr: `la génération ${title.number}` };
  }
  if (title) return inBoth((language) => quoted(title.name, language));
  const [en, fr] = [ORDINALS.en[index], ORDINALS.fr[index]];
  return en
    ? { en: `the ${en} grid`, fr: `la ${fr} grille` }
    : { en: `grid ${index + 1}`, fr: `la grille ${index + 1}` };
}

const AXIS_WORDS: Record<Language, [name: string, before: string, after: string][]> = {
  en: [
    ["column", "left of your first column", "right of your last column"],
    ["row", "above your first row", "below your last row"],
    ["layer", "before your first layer", "after your last layer"],
  ],
  fr: [
    ["colonne", "à gauche de votre première colonne", "à droite de votre dernière colonne"],
    ["ligne", "au-dessus de votre première ligne", "sous votre dernière ligne"],
    ["couche", "avant votre première couche", "après votre dernière couche"],
  ],
};

/** On each axis: -1 before the printed frame, 1 after it, and 0 inside. An open frame has no end. */
export function sidesBeyond({ reading }: Trial, { got }: Slip, { at, place }: WrongCell): number[] {
  const { form } = reading.printout;
  const inside = minus(at, got.corner);
  return AXES.map((axis) =>
    form === "listed"
      ? 0
      : place[axis] < 0
        ? -1
        : Number(form === "framed" && inside[axis] >= got.size[axis]),
  );
}

function placeOf(trial: Trial, slip: Slip, cell: WrongCell, language: Language): string {
  const { printout, rule } = trial.reading;
  const axes = rule.grid === "3d" ? ([2, 1, 0] as const) : ([1, 0] as const);
  if (printout.form === "listed")
    return `${{ en: "at", fr: "en" }[language]} (${cell.place.slice(0, axes.length).join(", ")})`;
  const beyond = sidesBeyond(trial, slip, cell);
  const parts = axes.map((axis) => {
    const [name, before, after] = AXIS_WORDS[language][axis] ?? [];
    return beyond[axis] ? (beyond[axis] === 1 ? after : before) : `${name} ${cell.place[axis] + 1}`;
  });
  return (beyond[axes[0]] ? "" : { en: "at ", fr: "à la " }[language]) + parts.join(", ");
}

function sizeOf({ size }: Frame, rule: RuleInfo, language: Language): string {
  const axes = rule.grid === "3d" ? ([2, 1, 0] as const) : ([1, 0] as const);
  return listed(
    axes.map((axis) => `${size[axis]} ${AXIS_WORDS[language][axis]?.[0]}${size[axis] === 1 ? "" : "s"}`),
    language,
  );
}

/** What is wrong in a grid called `name`. */
export function describeSlip(trial: Trial, slip: Slip, cell: WrongCell | null, name: Message): Message {
  const { rule, edges } = trial.reading;
  const opening = { en: `${capital(name.en)} is wrong`, fr: `Il y a une erreur dans ${name.fr}` };
  const { oddAfter, got } = slip;
  if (oddAfter) {
    const isSameSize = String(oddAfter.size) === String(got.size);
    return sentences(
      isSameSize
        ? {
            en: `${opening.en}: its cells have all moved.`,
            fr: `${opening.fr} : ses cellules se sont toutes déplacées.`,
          }
        : {
            en: `${opening.en}: it has ${sizeOf(got, rule, "en")}, after a grid of ${sizeOf(oddAfter, rule, "en")}.`,
            fr: `${opening.fr} : on y compte ${sizeOf(got, rule, "fr")}, après une grille de ${sizeOf(oddAfter, rule, "fr")}.`,
          },
      {
        en: "A frame should stay as it is, grow round the cells, or be cropped to them with a constant margin.",
        fr: "Un cadre doit rester tel quel, grandir autour des cellules, ou s’y ajuster avec une marge constante.",
      },
    );
  }
  if (!cell && slip.isPlaced) {
    return {
      en: `${opening.en} however it is read, but which of its cells are wrong depends on the reading.`,
      fr: `${opening.fr}, quelle que soit la lecture, mais les cellules fausses changent d’une lecture à l’autre.`,
    };
  }
  if (!cell) {
    return {
      en: `${opening.en}: wherever its frame stands, its cells are not those that follow.`,
      fr: `${opening.fr} : où que soit placé le cadre, ses cellules ne sont pas celles qui suivent.`,
    };
  }
  const [expected, printed] = [rule.states[cell.expected], rule.states[cell.got]];
  const [should, is] = [nameOf(expected, rule), nameOf(printed, rule)];
  const isColour = expected?.alive && printed?.alive && expected.colour !== printed.colour;
  const withSymbol = (words: string, state: number, language: Language) => {
    const token = trial.reading.printout.tokens[trial.states.indexOf(state)];
    // The learner knows their colours by their own symbols, not by our numbers.
    if (!rule.colours || !rule.states[state]?.alive || !token || /^[*1-7]$/.test(token)) return words;
    return `${words.replace(/(colour|couleur) \d$/, "$1")} ${quoted(token, language)}`;
  };
  const count = cell.neighbours;
  const reason = REASONS[cell.reason];
  const wrongCells = slip.differences.length;
  return sentences(
    {
      en: `${opening.en} ${placeOf(trial, slip, cell, "en")}: the cell should be ${withSymbol(should.en, cell.expected, "en")}, not ${withSymbol(is.en, cell.got, "en")}.`,
      fr: `${opening.fr}, ${placeOf(trial, slip, cell, "fr")} : la cellule devrait être ${withSymbol(should.fr, cell.expected, "fr")}, et non ${withSymbol(is.fr, cell.got, "fr")}.`,
    },
    {
      en: `It had ${count} live neighbour${count === 1 ? "" : "s"}${reason ? `: ${reason.en}` : ""}.`,
      fr: `Elle avait ${count} ${count > 1 ? "voisins vivants" : "voisin vivant"}${reason ? ` : ${reason.fr}` : ""}.`,
    },
    isColour && COLOUR_RULE,
    !cell.isAgreed && {
      en: `That is with ${EDGE_NAMES[edges].en}; on other readings, other cells of that grid are wrong.`,
      fr: `Cela vaut pour ${EDGE_NAMES[edges].fr} ; avec d’autres lectures, ce sont d’autres cellules de cette grille qui sont fausses.`,
    },
    wrongCells > 1 &&
      wrongCells < MOST_LISTED &&
      cell.isAgreed &&
      cell.isCountAgreed && {
        en: `${wrongCells} cells are wrong in that grid.`,
        fr: `${wrongCells} cellules y sont fausses.`,
      },
  );
}

export const describeRule = (rule: RuleInfo): Message => ({
  en: `The rule is ${rule.label.en}.`,
  fr: `La règle est ${rule.label.fr}.`,
});

export const describeRight = (count: number, rule: RuleInfo): Message => ({
  en: `${count === 2 ? "Both" : `All ${count}`} generations are right under ${rule.label.en}.`,
  fr: `Les ${count} générations sont justes sous ${rule.label.fr}.`,
});

export const describeEdges = (edges: EdgeKind) => EDGES[edges];

/** For a program that is right under other edges than those asked for. */
export const describeOtherEdges = (found: EdgeKind[], asked: EdgeKind): Message => ({
  en: `It would be right with ${listed(
    found.map((kind) => EDGE_NAMES[kind].en),
    "en",
    "disjunction",
  )}, but the task is for ${EDGE_NAMES[asked].en}.`,
  fr: `Ce serait juste avec ${listed(
    found.map((kind) => EDGE_NAMES[kind].fr),
    "fr",
    "disjunction",
  )}, mais l’exercice demande ${EDGE_NAMES[asked].fr}.`,
});

/** What was supposed, where it is more than the text grid's own notation. */
export function describeReading({ reading, states }: Trial): Message | null {
  const { printout, rule, layout, symbols, follows } = reading;
  const isListed = printout.form === "listed";
  const isOwn = printout.tokens.every(
    (token, id) =>
      token === (rule.states[states[id] ?? 0] && characterOf(rule.states[states[id] ?? 0] as StateInfo)),
  );
  const parts = (language: Language) => {
    const say = (en: string, fr: string) => ({ en, fr })[language];
    const meanings = printout.tokens.flatMap((token, id) => {
      const state = rule.states[states[id] ?? 0];
      if (isOwn || !state || (isListed && (token === BLANK || token === LISTED))) return [];
      const meaning = nameOf(state, rule)
        [language].replace(/in colour \d/, "in a colour")
        .replace(/de couleur \d/, "de couleur");
      return `${token === BLANK ? say("a space", "une espace") : quoted(token, language)} ${say("is", "est")} ${meaning}`;
    });
    return [
      isListed ? say("lists of coordinates", "des listes de coordonnées") : [],
      meanings.length ? meanings.join(", ") : [],
      rule.grid === "hexagonal"
        ? say(
            `hexagons with ${LAYOUTS[layout.name].words.en}`,
            `des hexagones, ${LAYOUTS[layout.name].words.fr}`,
          )
        : [],
      hides(symbols, rule, "corpse") ? say("corpses are not shown", "les cadavres ne sont pas affichés") : [],
      hides(symbols, rule, "zombie")
        ? say("zombies look like other cells", "les zombies ressemblent aux autres cellules")
        : [],
      follows && printout.form === "framed" && !printout.grids[0]?.isGiven
        ? say("the frame follows the cells", "le cadre suit les cellules")
        : [],
    ].flat();
  };
  if (parts("en").length === 0) return null;
  return { en: `As read: ${parts("en").join("; ")}.`, fr: `Lecture : ${parts("fr").join(" ; ")}.` };
}
