/** Checks what programs pass in, so that nothing is rounded, wrapped or guessed on its way to the engine. */
import { fail } from "./errors.ts";
import type { Algorithm, Coordinates, Format, OpenOptions, Point } from "./types.ts";

const ALGORITHMS: readonly Algorithm[] = ["auto", "tiles", "hashlife"];
const FORMATS: readonly Format[] = ["rle", "macrocell", "text", "cells", "life106"];
const DEFAULT_MEMORY_LIMIT = 2 ** 30;
/** WebAssembly can address no more. */
const LARGEST_MEMORY_LIMIT = 2 ** 32;
/** Past the engine's own limit, which it reports; this only spares it reading a million digits. */
const ABSURD = 1n << 1024n;

function refuse(name: string, value: unknown, en: string, fr: string): never {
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

export function toCount(value: unknown): bigint {
  const count = toInteger("generations", value);
  return count >= 0n ? count : refuse("generations", value, "0 or more", "positif ou nul");
}

export function toPoint(at: Coordinates): Point {
  if (typeof at !== "object" || at === null) refuse("cell", at, "{ x, y, z? }", "{ x, y, z? }");
  return { x: toInteger("x", at.x), y: toInteger("y", at.y), z: toInteger("z", at.z ?? 0) };
}

export function toState(state: unknown): number {
  if (typeof state === "number" && state === (state | 0)) return state;
  return refuse("state", state, "a state number", "un numéro d’état");
}

export function toFormat(format: unknown): Format {
  return oneOf("format", format, FORMATS);
}

export function toRuleText(rule: unknown): string {
  return typeof rule === "string" ? rule : refuse("rule", rule, "a string", "une chaîne");
}

export function readOptions(options: OpenOptions | undefined): Required<OpenOptions> {
  if (options !== undefined && typeof options !== "object")
    refuse("options", options, "an object", "un objet");
  const { rule = "", algorithm = "auto", memoryLimit = DEFAULT_MEMORY_LIMIT } = options ?? {};
  if (!["number", "bigint"].includes(typeof memoryLimit) || !(memoryLimit > 0)) {
    refuse("memoryLimit", memoryLimit, "a positive number of bytes", "un nombre d’octets positif");
  }
  return {
    rule: toRuleText(rule),
    algorithm: oneOf("algorithm", algorithm, ALGORITHMS),
    memoryLimit: Math.min(Number(memoryLimit), LARGEST_MEMORY_LIMIT),
  };
}
