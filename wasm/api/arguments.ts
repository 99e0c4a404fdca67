/** Checks what programs pass in, so that nothing is rounded, wrapped or guessed on its way to the engine. */
import { fail } from "../bindings/errors.ts";
import type {
  About,
  Algorithm,
  Box,
  Coordinates,
  Corners,
  FillOptions,
  Format,
  FormatInfo,
  OpenOptions,
  PasteMode,
  Point,
  Transform,
} from "../bindings/types.ts";
import type { Message } from "../messages/message.ts";

const ALGORITHMS: readonly Algorithm[] = ["auto", "tiles", "hashlife"];
const OPTIONS = Object.keys({ rule: 0, rules: 0, algorithm: 0, memoryLimit: 0 } satisfies Record<
  keyof OpenOptions,
  0
>);
const DEFAULT_MEMORY_LIMIT = 2 ** 30;
/** WebAssembly can address no more. */
const LARGEST_MEMORY_LIMIT = 2 ** 32;
/** Past the engine's own limit, which it reports; this only spares it reading a million digits. */
const ABSURD = 1n << 1024n;

export function refuse(name: string, value: unknown, en: string, fr: string): never {
  const shown = (typeof value === "string" ? JSON.stringify(value) : String(value)).slice(0, 60);
  return fail(
    "BAD_ARGUMENT",
    `${name} must be ${en}, not ${shown}.`,
    `${name} doit être ${fr}, et non ${shown}.`,
  );
}

function toInteger(name: string, value: unknown): bigint {
  if (typeof value === "bigint") return value > ABSURD ? ABSURD : value < -ABSURD ? -ABSURD : value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  if (Number.isInteger(value)) {
    // 1e30 is not 10^30, so running to it would give an answer that only looks exact.
    refuse(name, value, "a bigint from 2^53 on, as such a number is inexact", "un bigint à partir de 2^53");
  }
  return refuse(name, value, "a whole number", "un nombre entier");
}

function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  return refuse(name, value, `one of ${choices.join(", ")}`, `l’un de ${choices.join(", ")}`);
}

export function toCount(value: unknown, name = "generations"): bigint {
  const count = toInteger(name, value);
  return count >= 0n ? count : refuse(name, value, "0 or more", "positif ou nul");
}

export function toPoint(at: Coordinates, name = "cell"): Point {
  if (typeof at !== "object" || at === null) refuse(name, at, "{ x, y, z? }", "{ x, y, z? }");
  return { x: toInteger("x", at.x), y: toInteger("y", at.y), z: toInteger("z", at.z ?? 0) };
}

export function toBox(box: Corners): Box {
  if (typeof box !== "object" || box === null) refuse("box", box, "{ min, max }", "{ min, max }");
  const [min, max] = [toPoint(box.min, "box.min"), toPoint(box.max, "box.max")];
  for (const axis of ["x", "y", "z"] as const) {
    const least = min[axis];
    if (max[axis] < least) refuse(`box.max.${axis}`, max[axis], `${least} or more`, `au moins ${least}`);
  }
  return { min, max };
}

export function toOptions<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined || typeof options === "object") return options ?? {};
  return refuse("options", options, "an object", "un objet");
}

export function toTransform(name: unknown): Transform {
  return oneOf("transform", name, ["rotate", "flipX", "flipY", "flipZ"]);
}

export function toPasteMode(mode: unknown): PasteMode {
  return oneOf("mode", mode, ["or", "copy", "xor"]);
}

/** The engine takes 32 bits. Any other seed is hashed from its text, by FNV-1a. */
function toSeed(seed: unknown): number {
  const text = typeof seed === "string" ? seed : String(toInteger("seed", seed));
  if (text === String(Number(text) >>> 0)) return Number(text);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

export function readFillOptions(options: FillOptions | undefined): { density: number; seed: number } {
  const { density = 0.5, seed = Math.floor(Math.random() * 2 ** 32) } = toOptions(options);
  if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
    refuse("density", density, "a number from 0 to 1", "un nombre de 0 à 1");
  }
  return { density, seed: toSeed(seed) };
}

/** The options of work that can be watched and stopped. */
export function toWatched<Options extends { signal?: AbortSignal; onProgress?: unknown }>(
  options: Options | undefined,
): Partial<Options> {
  const checked = toOptions(options);
  const { signal, onProgress } = checked;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    refuse("signal", signal, "an AbortSignal", "un AbortSignal");
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    refuse("onProgress", onProgress, "a function", "une fonction");
  }
  return checked;
}

export function toState(state: unknown): number {
  if (typeof state === "number" && state === (state | 0)) return state;
  return refuse("state", state, "a state number", "un numéro d’état");
}

export function toFormat(format: unknown, formats: FormatInfo[]): Format {
  return oneOf(
    "format",
    format,
    formats.map(({ name }) => name),
  );
}

/** Files give each of these one line, so a comment is split at its line breaks and the others lose theirs. */
export function toAbout(about: Partial<About>): About {
  const { name = "", author = "", comments = [] } = about ?? {};
  const isText = (value: unknown) => typeof value === "string";
  if (
    typeof about !== "object" ||
    !about ||
    !Array.isArray(comments) ||
    ![name, author, ...comments].every(isText)
  ) {
    refuse(
      "about",
      about,
      "{ name, author, comments }, with strings",
      "{ name, author, comments }, avec des chaînes",
    );
  }
  const lines = (text: string) => text.split(/\r\n|[\r\n]/);
  return {
    name: lines(name).join(" ").trim(),
    author: lines(author).join(" ").trim(),
    comments: comments.flatMap(lines),
  };
}

export function toRuleText(rule: unknown): string {
  return typeof rule === "string" ? rule : refuse("rule", rule, "a string", "une chaîne");
}

export function readOptions(options: OpenOptions | undefined): Required<OpenOptions> {
  const {
    rule = "",
    rules = () => undefined,
    algorithm = "auto",
    memoryLimit = DEFAULT_MEMORY_LIMIT,
  } = toOptions(options);
  if (!["number", "bigint"].includes(typeof memoryLimit) || !(memoryLimit > 0)) {
    refuse("memoryLimit", memoryLimit, "a positive number of bytes", "un nombre d’octets positif");
  }
  if (typeof rules !== "function") refuse("rules", rules, "a function of a name", "une fonction d’un nom");
  return {
    rules,
    rule: toRuleText(rule),
    algorithm: oneOf("algorithm", algorithm, ALGORITHMS),
    memoryLimit: Math.min(Number(memoryLimit), LARGEST_MEMORY_LIMIT),
  };
}

/** A notice for each option that does not exist, since a misspelt one would silently do nothing. */
export function unknownOptions(options: OpenOptions | undefined): Message[] {
  const known = OPTIONS.join(", ");
  return Object.keys(options ?? {})
    .filter((name) => !OPTIONS.includes(name))
    .map((name) => ({
      en: `The option “${name}” is unknown and was ignored. The options are ${known}.`,
      fr: `L’option « ${name} » est inconnue et a été ignorée. Les options sont ${known}.`,
    }));
}
