/** Loads the WebAssembly engine, once for each thread, and gives bindings.cpp its types. */
import { type Failure, fail, VivariumError } from "./errors.ts";
import instantiate, { packedBinary } from "./generated/engine.js";
import type {
  About,
  Algorithm,
  Box,
  CellList,
  Explanation,
  Format,
  Identity,
  Language,
  Message,
  NamedRule,
  Point,
  PrintedGeneration,
  Raster,
  RuleInfo,
  Viewport,
} from "./types.ts";

type Result<T = undefined> = T | { failure: Failure };

export interface NativeUniverse {
  copy(): Result<NativeUniverse>;
  load(text: string | Uint8Array, rule: string): Result;
  save(format: Format, language: Language): Result<string>;
  growFrame(): Result;
  notices(): Result<Message[]>;
  about(): Result<About>;

  rule(): Result<RuleInfo>;
  setRule(rule: string, keepPlane: bigint | undefined): Result;
  generation(): Result<bigint>;
  setGeneration(generation: bigint): Result;
  advance(generations: bigint, milliseconds: number): Result<bigint>;
  replay(generations: bigint, milliseconds: number): Result<bigint>;
  population(): Result<bigint>;
  census(): Result<number[]>;
  bounds(): Result<Box | null>;
  memoryUsed(): Result<number>;
  get(at: Point): Result<number>;
  cellsIn(box: Box, limit: number): Result<CellList & { complete: boolean }>;
  cellsAfter(snapshot: number, previous: Point | undefined): Result<CellList | null>;
  render(viewport: Viewport): Result<Raster>;
  setCells(list: CellList): Result;
  clear(box: Box | undefined): Result;
  fillRandom(box: Box, density: number, seed: number): Result;
  snapshot(): Result<number>;
  restore(snapshot: number): Result;
  release(snapshot: number): Result;
  identify(maxPeriod: number, milliseconds: number): Result<Identity>;
  explain(at: Point): Result<Explanation>;
  delete(): void;
}

interface Engine {
  createUniverse(algorithm: Algorithm, memoryLimit: number): Result<NativeUniverse>;
  describeRule(rule: string): Result<RuleInfo>;
  namedRules(): Result<NamedRule[]>;
  printedGenerations(text: string | Uint8Array, rule: string): Result<PrintedGeneration[]>;
}

let loading: Promise<Engine> | undefined;
let loaded: Engine | undefined;

async function start(): Promise<Engine> {
  const text = atob(packedBinary);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const unpacking = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const chunks: BlobPart[] = [];
  const reader = unpacking.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  loaded = (await instantiate({ wasmBinary: await new Blob(chunks).arrayBuffer() })) as Engine;
  return loaded;
}

export function loadEngine(): Promise<Engine> {
  loading ??= start().catch((cause: unknown) =>
    fail(
      "NO_WEBASSEMBLY",
      `Vivarium needs WebAssembly with SIMD, which could not start here (${cause}).`,
      `Vivarium a besoin de WebAssembly avec SIMD, qui n’a pas pu démarrer ici (${cause}).`,
    ),
  );
  return loading;
}

export function engine(): Engine {
  if (!loaded) throw new Error("The engine is used before it is loaded.");
  return loaded;
}

export function unwrap<T>(result: Result<T>): T {
  if (typeof result === "object" && result !== null && "failure" in result) {
    throw new VivariumError(result.failure);
  }
  return result;
}
