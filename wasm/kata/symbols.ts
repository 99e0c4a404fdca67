/** Which token stands for which state: the hypotheses, likeliest first. */

import type { RuleInfo, StateInfo } from "../bindings/types.ts";
import { characterOf } from "./characters.ts";
import { deadnessOf } from "./deadness.ts";
import type { Grid } from "./grid.ts";
import { fail } from "./language.ts";
import { Unreadable } from "./limits.ts";
import type { Printout } from "./printout.ts";

/** A token that the first grid lacks takes its state from where it first appears. */
export const UNKNOWN = 255;

export interface Symbols {
  /** By token. */
  states: number[];
  /** By state, the state that it is printed as: a corpse may look empty, and zombies all alike. */
  shown: number[];
  /** False when it goes against the usual meaning of a symbol, so that it needs more evidence. */
  isUsual: boolean;
  /** Whether a colour of the first grid is taken for neutral, though its symbol does not say so. */
  guessesNeutral?: boolean;
}

export const stateOf = ({ states }: RuleInfo, kind: StateInfo["kind"], colour = 0) =>
  states.findIndex((state) => state.kind === kind && state.colour === colour);

/** 1 for each living state, and 0 for the others. */
export const aliveByState = ({ states }: RuleInfo) => states.map(({ alive }) => Number(alive));

/** Whether some state of this kind is printed as another kind. */
export const hides = ({ shown }: Symbols, { states }: RuleInfo, kind: StateInfo["kind"]) =>
  states.some((state, number) => state.kind === kind && states[shown[number] ?? 0]?.kind !== kind);

const ALSO_ALIVE = /^[OoXx■●•◼⬛]$/;
const CORPSE = /^[+†✝☠💀⚰🪦]$|corpse|cadavre/iu;
const ZOMBIE = /^z$|🧟|zombie/iu;
const COLOURS = [
  "red|rouge",
  "blue|bleu",
  "green|vert",
  "yellow|jaune",
  "purple|violet",
  "orange",
  "cyan|pink|rose",
];
const COLOURED = new RegExp(`^([RGBYVJ]|[🔴🔵🟢🟡🟣🟠🟥🟦🟩🟨🟪🟧]|${COLOURS.join("|")})$`, "iu");

/** What `--symbols` settles: the state of some tokens. */
export function parseSymbols(text: string, rule: RuleInfo): Map<string, number> {
  const given = new Map<string, number>();
  const colours = new Map<string, number>();
  const colourOf = (name: string) => {
    if (/^(alive|live|vivante?|neutral|neutre|)$/.test(name)) return 0;
    if (!rule.colours || !/^\p{L}*[1-7]?$/u.test(name)) return -1;
    const free = [1, 2, 3, 4, 5, 6, 7].find((colour) => ![...colours.values()].includes(colour)) ?? -1;
    if (!colours.has(name)) colours.set(name, Number(/\d/.exec(name)?.[0] ?? free));
    return colours.get(name) ?? -1;
  };
  for (const entry of text.split(/,(?=\s*[\p{L}\d _-]+=)/u).filter((each) => each.trim())) {
    const [, word = "", token = ""] = /^\s*([^=]+?)\s*=(.*)$/s.exec(entry) ?? [];
    const name = word.toLowerCase();
    const rest = name.replace(/zombie|[\s_-]/g, "");
    let state: number;
    if (/^(dead|empty|morte?|vide)$/.test(name)) state = 0;
    else if (/^(corpse|cadavre)$/.test(name)) state = stateOf(rule, "corpse");
    else state = stateOf(rule, name.includes("zombie") ? "zombie" : "alive", colourOf(rest));
    if (!word || state < 0) {
      fail(
        "BAD_ARGUMENT",
        `The symbol “${entry.trim()}” names no state of this rule. Write for example alive=X,dead=o; with Zombies, zombie=Z,corpse=+; with Colours, red=R,neutral=N.`,
        `Le symbole « ${entry.trim()} » ne désigne aucun état de cette règle. Écrivez par exemple vivante=X,morte=o ; avec Zombies, zombie=Z,cadavre=+ ; avec Couleurs, rouge=R,neutre=N.`,
      );
    }
    given.set(
      token
        .normalize()
        .replace(/\ufe0e|\ufe0f/g, "")
        .trim() || " ",
      state,
    );
  }
  return given;
}

function countTokens(grids: Grid[], kinds: number): number[] {
  const counts = new Uint32Array(kinds);
  for (const { cells } of grids)
    for (let index = 0; index < cells.length; index++) (counts[cells[index] as number] as number)++;
  return [...counts];
}

export function symbolsOf(printout: Printout, rule: RuleInfo, settled: Map<string, number>): Symbols[] {
  const { tokens } = printout;
  const printed = printout.grids.filter(({ isGiven }) => !isGiven);
  const ids = [...tokens.keys()];
  const name = (id: number) => tokens[id] ?? "";
  const counts = countTokens(printed.slice(0, 50), tokens.length);
  const first = countTokens(
    printed.filter(({ steps }) => steps === null),
    tokens.length,
  );
  const given = tokens.map(
    (token) =>
      settled.get(token) ?? settled.get(token[0]?.repeat(token.length) === token ? (token[0] ?? "") : token),
  );
  const free = ids.filter((id) => given[id] === undefined);

  const byDeadness = free.toSorted(
    (a, b) => deadnessOf(name(b)) - deadnessOf(name(a)) || (counts[b] ?? 0) - (counts[a] ?? 0),
  );
  const [likeliest] = byDeadness;
  let deads: (number | undefined)[] = byDeadness.slice(
    0,
    printout.form === "framed" && (tokens.length === 2 || deadnessOf(name(likeliest ?? 0)) <= 0) ? 2 : 1,
  );
  // A board cropped to a block has no dead cell.
  if (tokens.length === 1 && likeliest !== undefined)
    deads =
      deadnessOf(name(likeliest)) > 0
        ? [likeliest]
        : deadnessOf(name(likeliest)) < 0 || ALSO_ALIVE.test(name(likeliest))
          ? [undefined]
          : [likeliest, undefined];
  if (given.includes(0) || free.length === 0) deads = [undefined];

  // Of two symbols that could mean anything, and are both common, neither is the dead one by right.
  const later = countTokens(printed.filter(({ steps }) => steps).slice(0, 50), tokens.length);
  const isAsLikely = (id = -1) =>
    deadnessOf(name(likeliest ?? 0)) === 0 &&
    deadnessOf(name(id)) === 0 &&
    2 * (later[id] ?? 0) > (later[likeliest ?? 0] ?? 0) &&
    (first[id] ?? 1) > 0;
  // Where no symbol looks dead, as with 1 and 2, the commoner may be the dead one.
  const isBackground = (id = -1) =>
    deadnessOf(name(likeliest ?? 0)) <= 0 &&
    [first, later].every((some) => (some[id] ?? 0) > (some[likeliest ?? 0] ?? 0));
  return deads.flatMap((dead, rank) => {
    const isUsual = rank === 0 || isAsLikely(dead) || isBackground(dead);
    const states = given.map((state, id) => state ?? (id === dead ? 0 : UNKNOWN));
    const found =
      rule.zombies || rule.colours
        ? withVariants(states, printout, rule, first, counts)
        : [withTwoStates(states, tokens, rule, rank === 0)];
    return found.flatMap((symbols) => (symbols ? { ...symbols, isUsual: symbols.isUsual && isUsual } : []));
  });
}

function withTwoStates(
  known: number[],
  tokens: string[],
  rule: RuleInfo,
  isLikeliest: boolean,
): Symbols | null {
  const unknown = tokens.filter((_, id) => known[id] === UNKNOWN);
  const numbered =
    rule.states.length > 2 && tokens.every((token) => /^\.$/.test(token) || rule.states[Number(token)]);
  if (numbered && tokens.length > 2) {
    return {
      states: tokens.map((token) => Number(token) || 0),
      shown: [...rule.states.keys()],
      isUsual: true,
    };
  }
  const shown = aliveByState(rule);
  if (unknown.length <= (known.includes(1) ? 0 : 1))
    return { states: known.map((state) => (state === UNKNOWN ? 1 : state)), shown, isUsual: true };
  if (!isLikeliest) return null;
  // The input may be echoed in other symbols than the output's.
  if (unknown.every((token) => deadnessOf(token) !== 0 || ALSO_ALIVE.test(token))) {
    return {
      states: known.map((state, id) =>
        state === UNKNOWN ? Number(deadnessOf(tokens[id] ?? "") <= 0) : state,
      ),
      shown,
      isUsual: true,
    };
  }
  const list = (quote: (token: string) => string) => tokens.map(quote).join(", ");
  throw new Unreadable(
    `The grids hold ${tokens.length} kinds of cell (${list((token) => `“${token}”`)}), and this rule has two. Choose Zombies or Colours, or say what each symbol is.`,
    `Les grilles contiennent ${tokens.length} sortes de cellules (${list((token) => `« ${token} »`)}), et cette règle en a deux. Choisissez Zombies ou Couleurs, ou précisez le sens de chaque symbole.`,
  );
}

function withVariants(
  known: number[],
  { tokens, grids }: Printout,
  rule: RuleInfo,
  first: number[],
  counts: number[],
): Symbols[] {
  const name = (id: number) => tokens[id] ?? "";
  const open = [...tokens.keys()].filter((id) => known[id] === UNKNOWN);
  const corpse = stateOf(rule, "corpse");
  const found: Symbols[] = [];
  const add = (states: number[], isUsual: boolean, guessesNeutral = false) => {
    const seen = (shows: (state: StateInfo) => number | undefined) =>
      rule.states.map((state, number) =>
        number === corpse && !states.includes(corpse) ? 0 : (shows(state) ?? number),
      );
    found.push({ states, shown: seen(() => undefined), isUsual, guessesNeutral });
    const zombies = states.filter((state) => rule.states[state]?.kind === "zombie");
    if (rule.zombies && rule.colours && zombies.every((state) => rule.states[state]?.colour === 0)) {
      found.push({
        states,
        shown: seen(({ kind }) => (kind === "zombie" ? stateOf(rule, "zombie") : undefined)),
        isUsual,
        guessesNeutral,
      });
    }
    if (rule.zombies && zombies.length === 0) {
      found.push({
        states,
        shown: seen(({ kind, colour }) => (kind === "zombie" ? stateOf(rule, "alive", colour) : undefined)),
        isUsual: false,
      });
    }
  };

  const own = (id: number) => rule.states.map(characterOf).indexOf(name(id));
  const isGiven = grids.some((grid) => grid.isGiven);
  const isOwn =
    known[tokens.indexOf(".")] === 0 &&
    open.every((id) => own(id) > 0) &&
    open.some((id) => /[*1-7]/.test(name(id)));
  if (isOwn)
    add(
      known.map((state, id) => (state === UNKNOWN ? own(id) : state)),
      true,
    );
  if (isOwn && isGiven) return found;

  const starting = open.filter((id) => first[id]);
  const byCount = open.toSorted((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const named = open.filter((id) => CORPSE.test(name(id)));
  const mayBeCorpse = (id: number) => !ZOMBIE.test(name(id)) && deadnessOf(name(id)) >= 0;
  const guesses =
    rule.colours && !isGiven
      ? byCount.filter((id) => !first[id] && mayBeCorpse(id)).slice(0, 3)
      : byCount.filter(mayBeCorpse).slice(0, 6);
  const extra = byCount.filter((id) => first[id] && mayBeCorpse(id) && !COLOURED.test(name(id))).slice(0, 3);
  const corpses =
    rule.zombies && !known.includes(corpse)
      ? [...new Set([...named, undefined, ...guesses, ...extra])]
      : [undefined];
  for (const corpseToken of corpses) {
    const living = starting.filter((id) => id !== corpseToken);
    for (const zombies of zombieChoices(living, tokens, grids, rule)) {
      const mortals = living.filter((id) => !zombies.includes(id));
      const isNeutral = (id: number) => /^(\*|#|n|neutral|neutre|⚪|o|listed)$/i.test(name(id));
      const neutrals =
        !rule.colours || known.includes(1)
          ? [undefined]
          : [...mortals.filter(isNeutral), undefined, ...mortals.filter((id) => !isNeutral(id))];
      for (const neutral of neutrals) {
        const states = [...known];
        if (corpseToken !== undefined) states[corpseToken] = corpse;
        const take = (id: number, kind: StateInfo["kind"], colour?: number) => {
          const state = rule.states.findIndex(
            (each, number) =>
              each.kind === kind &&
              !states.includes(number) &&
              (colour === undefined ? each.colour > 0 || !rule.colours : each.colour === colour),
          );
          states[id] = state;
        };
        for (const id of mortals) take(id, "alive", id === neutral ? 0 : undefined);
        for (const id of zombies) {
          const twin = mortals.find((other) => name(other).toLowerCase() === name(id).toLowerCase());
          take(
            id,
            "zombie",
            twin === undefined
              ? zombies.length === 1
                ? 0
                : undefined
              : rule.states[states[twin] ?? 0]?.colour,
          );
        }
        const isColourful = neutral !== undefined && COLOURED.test(name(neutral));
        const hidesCorpse =
          named.length > 0 && !named.includes(corpseToken ?? -1) && rule.zombies && !known.includes(corpse);
        if (!states.includes(-1))
          add(states, !isOwn && !isColourful && !hidesCorpse, neutral !== undefined && !isNeutral(neutral));
      }
    }
  }
  return found;
}

/** The tokens of the first grid that may be zombies: by their look, or because they never go away. */
function zombieChoices(living: number[], tokens: string[], grids: Grid[], rule: RuleInfo): number[][] {
  if (!rule.zombies) return [[]];
  const named = living.filter((id) => ZOMBIE.test(tokens[id] ?? ""));
  if (named.length > 0) return [named, ...(rule.colours ? [[]] : [])];
  if (!rule.colours)
    return [[], ...living.filter((id) => deadnessOf(tokens[id] ?? "") >= 0).map((id) => [id])].filter(
      (zombies) => living.length > 1 || zombies.length === 0,
    );
  const counts = grids.slice(0, 20).map((grid) => countTokens([grid], tokens.length));
  const lasting = living.filter((id) =>
    counts.every((each, index) => (each[id] ?? 0) >= (counts[index - 1]?.[id] ?? 0)),
  );
  return lasting.length > 0 && lasting.length < living.length ? [[], lasting] : [[]];
}
