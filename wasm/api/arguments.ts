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
import { coreCount } from "../bindings/workers.ts";
import { apiText, inputText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";

const ALGORITHMS: readonly Algorithm[] = ["auto", "tiles", "hashlife"];
const OPTIONS: string[] = [
  "rule",
  "rules",
  "algorithm",
  "memoryLimit",
  "threads",
] satisfies (keyof OpenOptions)[];
const DEFAULT_MEMORY_LIMIT = 2 ** 30;
/** WebAssembly's address space is 4 GiB. */
const LARGEST_MEMORY_LIMIT = 2 ** 32;
/**
 * Larger integers are clamped to this one. The engine refuses it just the same, and need not read a million digits.
 */
const CLAMP = 1n << 1024n;

/** Fails with a message that names the argument, says what it must be, and shows what it was. */
export function refuse(name: string, value: unknown, mustBe: Message | string): never {
  const shown = (typeof value === "string" ? JSON.stringify(value) : String(value)).slice(0, 60);
  return fail("BAD_ARGUMENT", inputText.wrongArgument(name, mustBe, shown));
}

function toInteger(name: string, value: unknown): bigint {
  if (typeof value === "bigint") return value > CLAMP ? CLAMP : value < -CLAMP ? -CLAMP : value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  // The number 1e30 is not exactly 10^30, so running to it would give an answer that only looks exact.
  if (Number.isInteger(value)) refuse(name, value, inputText.expected.bigint);
  return refuse(name, value, inputText.expected.wholeNumber);
}

function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  return refuse(name, value, inputText.expected.oneOf(choices as readonly string[]));
}

export function toCount(value: unknown, name = "generations"): bigint {
  const count = toInteger(name, value);
  return count >= 0n ? count : refuse(name, value, inputText.expected.notNegative);
}

export function toPoint(at: Coordinates, name = "cell"): Point {
  if (typeof at !== "object" || at === null) refuse(name, at, "{ x, y, z? }");
  return { x: toInteger("x", at.x), y: toInteger("y", at.y), z: toInteger("z", at.z ?? 0) };
}

export function toBox(box: Corners): Box {
  if (typeof box !== "object" || box === null) refuse("box", box, "{ min, max }");
  const [min, max] = [toPoint(box.min, "box.min"), toPoint(box.max, "box.max")];
  for (const axis of ["x", "y", "z"] as const) {
    const least = min[axis];
    if (max[axis] < least) refuse(`box.max.${axis}`, max[axis], inputText.expected.atLeast(least));
  }
  return { min, max };
}

export function toOptions<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options === undefined || typeof options === "object") return options ?? {};
  return refuse("options", options, inputText.expected.object);
}

export function toTransform(name: unknown): Transform {
  return oneOf("transform", name, ["rotate", "flipX", "flipY", "flipZ"]);
}

export function toPasteMode(mode: unknown): PasteMode {
  return oneOf("mode", mode, ["or", "copy", "xor"]);
}

/** The engine's seeds have 32 bits. Any other seed is reduced to that by hashing its text with FNV-1a. */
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
    refuse("density", density, inputText.expected.fraction);
  }
  return { density, seed: toSeed(seed) };
}

/** Checks the `signal` and `onProgress` options of long work. */
export function toProgressOptions<Options extends { signal?: AbortSignal; onProgress?: unknown }>(
  options: Options | undefined,
): Partial<Options> {
  const checked = toOptions(options);
  const { signal, onProgress } = checked;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    refuse("signal", signal, inputText.expected.signal);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    refuse("onProgress", onProgress, inputText.expected.function);
  }
  return checked;
}

export function toState(state: unknown): number {
  if (typeof state === "number" && state === (state | 0)) return state;
  return refuse("state", state, inputText.expected.state);
}

export function toFormat(format: unknown, formats: FormatInfo[]): Format {
  const names = formats.map(({ name }) => name);
  return oneOf("format", format, names);
}

/**
 * Checks an `about`. Files hold each of its texts on one line, so a line break splits a comment in two, and becomes a
 * space in the name or the author.
 */
export function toAbout(about: Partial<About>): About {
  const { name = "", author = "", comments = [] } = about ?? {};
  const isText = (value: unknown) => typeof value === "string";
  if (
    typeof about !== "object" ||
    !about ||
    !Array.isArray(comments) ||
    ![name, author, ...comments].every(isText)
  ) {
    refuse("about", about, inputText.expected.about);
  }
  const lines = (text: string) => text.split(/\r\n|[\r\n]/);
  return {
    name: lines(name).join(" ").trim(),
    author: lines(author).join(" ").trim(),
    comments: comments.flatMap(lines),
  };
}

export const toText = (name: string, value: unknown): string =>
  typeof value === "string" ? value : refuse(name, value, inputText.expected.string);

export const toRuleText = (rule: unknown) => toText("rule", rule);

/** More threads than cores would only wait for each other. */
export function toThreads(threads: unknown): number {
  const count = typeof threads === "bigint" ? Number(threads) : threads;
  if (typeof count !== "number" || count < 1 || Math.floor(count) !== count)
    refuse("threads", threads, inputText.expected.threads);
  return Math.min(count, coreCount());
}

export function readOptions(options: OpenOptions | undefined): Required<OpenOptions> {
  const {
    rule = "",
    rules = () => undefined,
    algorithm = "auto",
    memoryLimit = DEFAULT_MEMORY_LIMIT,
    threads = Number.POSITIVE_INFINITY,
  } = toOptions(options);
  if (!["number", "bigint"].includes(typeof memoryLimit) || !(memoryLimit > 0)) {
    refuse("memoryLimit", memoryLimit, inputText.expected.bytes);
  }
  if (typeof rules !== "function") refuse("rules", rules, inputText.expected.ruleFinder);
  return {
    rules,
    rule: toRuleText(rule),
    algorithm: oneOf("algorithm", algorithm, ALGORITHMS),
    memoryLimit: Math.min(Number(memoryLimit), LARGEST_MEMORY_LIMIT),
    threads: toThreads(threads),
  };
}

/** A notice for each option that does not exist, since a misspelt one would silently do nothing. */
export function unknownOptions(options: OpenOptions | undefined): Message[] {
  return Object.keys(options ?? {})
    .filter((name) => !OPTIONS.includes(name))
    .map((name) => apiText.unknownOption(name, OPTIONS));
}
