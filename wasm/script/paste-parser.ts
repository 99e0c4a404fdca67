/**
 * Reads a script's commands that add cells. A paste is left out if it depends on a command that was not understood.
 */
import type { PasteMode, Transform } from "../bindings/types.ts";
import { isCommand } from "./commands.ts";
import { type Paste, type Piece, type Timing, turned } from "./script.ts";
import { isCount, type Words } from "./words.ts";

/** The most gaps in all the `PASTET` lists together. Even a short script could exceed it, by reusing a recipe. */
const MOST_GAPS = 100_000;
const MOST_TURNS = 8;

const BODY = /^[\d$.A-Xbop-y]*!?$/;
const TURNS: Record<string, Transform[]> = {
  IDENTITY: [],
  FLIPX: ["flipX"],
  FLIPY: ["flipY"],
  FLIP: ["flipX", "flipY"],
  RCW: ["rotate"],
  RCCW: ["rotate", "flipX", "flipY"],
  SWAPXY: ["rotate", "flipX"],
  SWAPXYFLIP: ["rotate", "flipY"],
};
/** LifeViewer also names a paste mode by its truth table, in binary or in decimal. */
const MODES: [PasteMode, RegExp][] = [
  ["or", /^(or|7|0111)$/i],
  ["xor", /^(xor|6|0110)$/i],
  ["copy", /^(copy|x|3|0011)$/i],
];

const once = (first: number): Timing => ({ first, offsets: [0], every: 0, last: first });

/** Each method reads the values of its command, and gives false if the command cannot be obeyed. */
export class PasteParser {
  readonly pastes: Paste[] = [];
  // In the fields below, null stands for a command that was not understood.
  readonly #pieces = new Map<string, Piece | null>();
  readonly #recipes = new Map<string, number[] | null>();
  #timing: Timing | null = once(0);
  #mode: PasteMode | null = "or";
  #drift: Paste["drift"] | null = [0, 0];
  #gapsLeft = MOST_GAPS;

  constructor(
    private readonly words: Words,
    private readonly mostPastes: number,
  ) {}

  /** `RLE name body x y turn`. */
  namePiece(): boolean {
    const [name = "", piece] = [this.words.take(), this.#piece()];
    this.#pieces.set(name, piece);
    return piece !== null;
  }

  /** `RECIPE name gap gap…`: the generations between pastes, for `PASTET` to use. */
  nameRecipe(): boolean {
    const [name = "", gaps] = [this.words.take(), this.words.numbers()];
    const isValid = gaps.every((gap) => isCount(gap - 1));
    this.#recipes.set(name, isValid ? gaps : null);
    return isValid;
  }

  /** `PASTEMODE mode`. */
  setMode(): boolean {
    const word = this.words.take() ?? "";
    this.#mode = MODES.find(([, names]) => names.test(word))?.[0] ?? null;
    return this.#mode !== null;
  }

  /** `PASTEDELTA dx dy`: how far a paste under `PASTET EVERY` moves each time. */
  setDrift(): boolean {
    const [dx = Number.NaN, dy = Number.NaN] = this.words.numbers();
    this.#drift = [dx, dy].every(Number.isInteger) ? [dx, dy] : null;
    return this.#drift !== null;
  }

  /** `PASTET n`, perhaps followed by gaps and recipes, or `PASTET EVERY n`, then a first and a last. */
  setTiming(): boolean {
    const repeats = this.words.take(/^every$/i);
    const numbers = this.words.numbers();
    const isValid = numbers.length > 0 && numbers.every(isCount);
    if (repeats) {
      const [every = 0, first = 0, last = Number.POSITIVE_INFINITY] = numbers;
      this.#timing = isValid && every ? { first, offsets: [0], every, last } : null;
    } else {
      const [first = 0, ...gaps] = numbers;
      const offsets = this.#offsets(gaps);
      this.#timing = isValid && offsets ? { ...once(first), offsets } : null;
    }
    return this.#timing !== null;
  }

  /** `PASTE name-or-body x y turn`, perhaps followed by `XT` or `YT` and pairs of a move and a wait. */
  paste(): boolean {
    const [piece, mode, timing, drift] = [this.#piece(), this.#mode, this.#timing, this.#drift];
    const axis = this.words.take(/^[xy]t$/i)?.[0]?.toLowerCase() as "x" | "y" | undefined;
    const steps = axis ? this.words.numbers() : [];
    if (!piece || !mode || !timing || !drift) return false;
    let last: Paste = { ...piece, ...timing, mode, drift };
    const salvo = [last];
    for (let i = 0; axis && (i === 0 || i < steps.length); i += 2) {
      const [move = Number.NaN, wait = Number.NaN] = steps.slice(i, i + 2);
      last = { ...last, ...once(last.first + wait), [axis]: last[axis] + move };
      if (!Number.isSafeInteger(last[axis]) || !isCount(last.first)) return false;
      salvo.push(last);
    }
    // The pastes that follow a salvo count from its end.
    this.#timing = { ...timing, first: last.first };
    if (this.pastes.length + salvo.length > this.mostPastes) return false;
    this.pastes.push(...salvo);
    return true;
  }

  /** The running totals of some gaps, and of the recipes and gaps that follow them. */
  #offsets(gaps: number[]): number[] | null {
    const { words } = this;
    const lists: (number[] | null | undefined)[] = [gaps];
    // A word here that is no command can only be meant as a recipe.
    while (words.next && (this.#recipes.has(words.next) || !(words.isAtValue || isCommand(words.next))))
      lists.push(this.#recipes.get(words.take() as string), words.numbers());
    const offsets = [0];
    for (const list of lists) {
      if (!list || list.length > this.#gapsLeft || !list.every(isCount)) return null;
      this.#gapsLeft -= list.length;
      for (const gap of list) offsets.push((offsets.at(-1) as number) + gap);
    }
    return isCount(offsets.at(-1)) ? offsets : null;
  }

  /** Whether the next word continues an RLE body that was wrapped over several lines. */
  get #isAtMoreBody(): boolean {
    const { next, isAtValue } = this.words;
    return Boolean(next && !isAtValue && BODY.test(next) && !isCommand(next) && !TURNS[next.toUpperCase()]);
  }

  /** Reads an RLE body or the name of one, with its position and transform. Null if any of that is not understood. */
  #piece(): Piece | null {
    const { words } = this;
    let body = words.take() ?? "";
    const named = this.#pieces.get(body);
    while (named === undefined && !body.endsWith("!") && this.#isAtMoreBody) body += words.take();
    const isEvolved = words.take(/^\[\d+\]$/);
    const [x = 0, y = 0] = words.numbers();
    const turn = TURNS[words.next?.toUpperCase() ?? ""];
    if (turn) words.take();
    if (named === null || isEvolved || !(named || (body && BODY.test(body)))) return null;
    const inner = named ?? { body, x: 0, y: 0, transforms: [] };
    const [dx, dy] = turned([inner.x, inner.y], turn ?? []);
    const piece = { body: inner.body, x: x + dx, y: y + dy, transforms: inner.transforms.concat(turn ?? []) };
    return [piece.x, piece.y].every(Number.isSafeInteger) && piece.transforms.length <= MOST_TURNS
      ? piece
      : null;
  }
}
