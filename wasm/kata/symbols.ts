/** Which symbol stands for which state: what the learner says, what convention says, and what is left to try. */
import { fail } from "../bindings/errors.ts";
import type { RuleInfo } from "../bindings/types.ts";
import { coachText } from "../messages/index.ts";
import { type Printout, type Reading, type Trust, UNKNOWN } from "./judge.ts";
import { Unreadable } from "./limits.ts";
import { characterOf, stateOf } from "./rule.ts";

/** The symbol of a cell that is printed as nothing, and of a cell that is listed with no state. */
export const [BLANK, LISTED] = [" ", "listed"];

/** The symbols that are dead by convention. Where two meet, as `.` and `0` may, the earlier is the dead one. */
const DEAD = [
  /^ +$/,
  /^[.·]+$/,
  /^_+$/,
  /^(-+|░+)$/,
  /^0+$|^(.*\W)?(false|faux|dead|morte?|empty|vide|none|null|nil|off)$/i,
];
const ALIVE = /^([*#@█▓]+|listed)$|^(.*\W)?(true|vrai|a?live|living|vivante?|on)$/i;
const CORPSE = /^[†✝☠💀⚰🪦]$|corpse|cadavre/iu;
const ZOMBIE = /^z$|🧟|zombie/iu;
const COLOUR =
  /^([RGBYVJ]|[🔴🔵🟢🟡🟣🟠🟥🟦🟩🟨🟪🟧]|red|rouge|blue?|bleu|green|vert|yellow|jaune|purple|violet|orange|pink|rose)$/iu;

export const isDead = (token: string) => DEAD.some((pattern) => pattern.test(token));

/** What `--symbols` settles: the state of some symbols. */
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
    let state = stateOf(rule, "corpse");
    if (/^(dead|empty|morte?|vide)$/.test(name)) state = 0;
    else if (!/^(corpse|cadavre)$/.test(name))
      state = stateOf(
        rule,
        name.includes("zombie") ? "zombie" : "alive",
        colourOf(name.replace(/zombie|[\s_-]/g, "")),
      );
    if (!word || state < 0) fail("BAD_ARGUMENT", coachText.options.unknownState(entry.trim()));
    given.set(
      token
        .normalize()
        .replace(/\ufe0e|\ufe0f/g, "")
        .trim() || BLANK,
      state,
    );
  }
  return given;
}

type Meaning = Pick<Reading, "states" | "trust">;

/** Every way to give states to the symbols of a printout, likeliest first. */
export function readingsOf<Of extends Printout>(
  printout: Of,
  rule: RuleInfo,
  named: Map<string, number>,
): Reading<Of>[] {
  const { tokens, runs, hasGivenStarts } = printout;
  const countsIn = (index: number) => {
    const counts = tokens.map(() => 0);
    for (const { grids } of runs) for (const token of grids[index]?.cells ?? []) (counts[token] as number)++;
    return counts;
  };
  const counts = countsIn(hasGivenStarts ? 1 : 0);
  // A wide cell repeats its symbol.
  const given = tokens.map(
    (token) => named.get(token) ?? named.get(token.replace(/^(.)\1+$/u, "$1")) ?? UNKNOWN,
  );
  const hasVariants = rule.zombies || rule.colours;
  const inTable = (stateOfToken: (token: string) => number): Meaning[] => {
    const states = tokens.map((token, id) =>
      given[id] === UNKNOWN ? stateOfToken(token) : (given[id] ?? 0),
    );
    return states.every((state) => rule.states[state]) ? [{ states, trust: "settled" }] : [];
  };
  const own = inTable((token) => rule.states.map(characterOf).indexOf(token));
  const numbered =
    rule.states.length > 2 ? inTable((token) => (token === "." ? 0 : Number(token || -1))) : [];
  // Without a star or a digit, our letters for zombies are more likely to be the learner's own for colours.
  const isOwn =
    own.length > 0 && (hasGivenStarts || (rule.colours && tokens.some((token) => /[*1-7]/.test(token))));
  const withStates = (meaning: Meaning) =>
    hasVariants
      ? withVariants(meaning, tokens, (id) => !hasGivenStarts && Boolean(counts[id]), rule)
      : withLife(meaning, tokens);
  let meanings = isOwn ? own : withDead(given, tokens, counts).flatMap(withStates);
  if (rule.zombies && rule.colours && !isOwn && !hasGivenStarts) {
    // A zombie in the start looks like any other colour, until one of its symbol is seen to die.
    const later = [1, 2, 3].flatMap((index) => (runs[0]?.grids[index] ? [countsIn(index)] : []));
    const mayLast = (id: number) =>
      counts[id] && given[id] === UNKNOWN && later.every((each) => (each[id] ?? 0) >= (counts[id] ?? 0));
    meanings = meanings.map(({ states, trust }) => ({
      states,
      trust: trust === "settled" && states.some((state, id) => state && mayLast(id)) ? "possible" : trust,
    }));
  }
  if (tokens.length > 2 && !isOwn && !(hasVariants && tokens.includes(".")))
    meanings.unshift(
      ...numbered.map(({ states, trust }) => ({ states, trust: hasVariants ? "possible" : trust })),
    );
  const { tooManySymbols, unsettled } = coachText.doubt;
  if (meanings.length === 0)
    throw new Unreadable(
      tokens.length > rule.states.length ? tooManySymbols(tokens, rule.states.length) : unsettled,
    );
  return meanings.flatMap((meaning) =>
    appearancesOf(meaning.states, rule).map((shownAs) => ({ printout, shownAs, ...meaning })),
  );
}

/** Lists the ways to choose which symbol means a dead cell, each with how far it can be trusted. */
function withDead(given: number[], tokens: string[], counts: number[]): Meaning[] {
  const open = [...tokens.keys()].filter((id) => given[id] === UNKNOWN);
  const choose = (dead: number | undefined, trust: Trust) => ({
    states: given.map((state, id) => (id === dead ? 0 : state)),
    trust,
  });
  const isAlive = (id: number) => ALIVE.test(tokens[id] ?? "") || tokens[id] === "1";
  if (given.includes(0) || open.length === 0) return [choose(undefined, "settled")];
  const [usual] = DEAD.flatMap((pattern) => open.filter((id) => pattern.test(tokens[id] ?? "")));
  if (usual !== undefined) {
    const others =
      open.length === 2 && tokens[usual] !== BLANK ? open.filter((id) => id !== usual && !isAlive(id)) : [];
    return [choose(usual, "settled"), ...others.map((id) => choose(id, "far-fetched"))];
  }
  if (open.length === 1 && tokens.length > 1) return [choose(open[0], "settled")];
  // A frame that is cropped to a block has no dead cell.
  if (tokens.length === 1)
    return isAlive(0)
      ? [choose(undefined, "settled")]
      : [choose(0, "possible"), choose(undefined, "possible")];
  const commonest = open.toSorted(
    (a, b) => Number(isAlive(a)) - Number(isAlive(b)) || (counts[b] ?? 0) - (counts[a] ?? 0),
  );
  return commonest.slice(0, 2).map((id) => choose(id, "possible"));
}

/** Under two states the other symbol is alive. There may be more, if a program echoes its input in other symbols. */
function withLife({ states, trust }: Meaning, tokens: string[]): Meaning[] {
  const open = tokens.filter((_, id) => states[id] === UNKNOWN);
  const isOne = open.length === 1 && !states.includes(1);
  if (!isOne && !open.every((token) => isDead(token) || ALIVE.test(token) || token === "1")) return [];
  return [
    {
      states: states.map((state, id) =>
        state === UNKNOWN ? Number(isOne || !isDead(tokens[id] ?? "")) : state,
      ),
      trust,
    },
  ];
}

/** Each symbol of a start needs a state. The judge learns the others from where they first appear. */
function withVariants(
  meaning: Meaning,
  tokens: string[],
  isInStart: (id: number) => boolean,
  rule: RuleInfo,
): Meaning[] {
  const [corpse, zombie] = [stateOf(rule, "corpse"), stateOf(rule, "zombie")];
  const colours = [...rule.states.keys()].filter(
    (state) => state > 1 && rule.states[state]?.kind === "alive",
  );
  const namesColours = 2 * tokens.filter((token) => COLOUR.test(token)).length >= tokens.length;
  let all = [meaning.states];
  tokens.forEach((token, id) => {
    const choicesIn = (states: number[]) => {
      if (rule.zombies && (ZOMBIE.test(token) || CORPSE.test(token))) {
        const isZombie = ZOMBIE.test(token);
        return isZombie && rule.colours && !isInStart(id) ? [UNKNOWN] : [isZombie ? zombie : corpse];
      }
      if (token === "*" || token === LISTED || (!rule.colours && ALIVE.test(token))) return [1];
      if (!isInStart(id)) return [UNKNOWN];
      if (!rule.colours) return token === "+" ? [corpse, 1, zombie] : [1, corpse, zombie];
      // A symbol that names a colour is not neutral. If it were, a program that is never neutral would pass.
      const colour = colours.find((state) => !states.includes(state)) ?? -1;
      return [...(token === "+" ? [corpse] : []), colour, ...(namesColours && COLOUR.test(token) ? [] : [1])];
    };
    if (meaning.states[id] !== UNKNOWN) return;
    all = all.flatMap((states) =>
      choicesIn(states)
        .filter((state) => state === UNKNOWN || (state > 0 && !states.includes(state)))
        .map((state) => states.with(id, state)),
    );
  });
  const hasLiving = (states: number[]) => states.some((state) => rule.states[state]?.kind === "alive");
  // A start of zombies alone is rare, and would excuse any cell that fails to die.
  const likely = all.some(hasLiving) ? all.filter(hasLiving) : all;
  return [...new Set([...likely, ...all])].map((states) => ({
    states,
    trust: likely.includes(states) ? meaning.trust : "far-fetched",
  }));
}

/** What each state may be printed as. A state that has no symbol of its own may look like another. */
function appearancesOf(states: number[], rule: RuleInfo): number[][] {
  const itself = [...rule.states.keys()];
  if (!rule.zombies && !rule.colours)
    return [states.some((state) => state > 1) ? itself : rule.states.map(({ alive }) => Number(alive))];
  if (!rule.zombies) return [itself];
  const [corpse, zombie] = [stateOf(rule, "corpse"), stateOf(rule, "zombie")];
  const zombies = states.filter((state) => rule.states[state]?.kind === "zombie");
  const looks = [itself];
  if (rule.colours && zombies.every((state) => state === zombie))
    looks.push(itself.map((state) => Math.min(state, zombie)));
  if (zombies.length === 0) looks.push(itself.map((state) => (state >= zombie ? state - corpse : state)));
  if (states.includes(corpse)) return looks;
  return looks.flatMap((shown) => [...(states.includes(UNKNOWN) ? [shown] : []), shown.with(corpse, 0)]);
}
