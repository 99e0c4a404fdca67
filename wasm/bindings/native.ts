/** Loads the WebAssembly engine, once for each thread, and declares the types of what bindings.cpp exports. */

import instantiate, { packedBinary } from "../generated/engine.js";
import type { Language, Message } from "../messages/message.ts";
import type { Result } from "./errors.ts";
import { startModule } from "./start.ts";
import type {
  About,
  Algorithm,
  BeyondEdges,
  Box,
  CellList,
  Edges,
  Explanation,
  Format,
  FormatInfo,
  Identity,
  NamedRule,
  PasteMode,
  Phrase,
  Point,
  Raster,
  RuleChanges,
  RuleFileInfo,
  RuleInfo,
  RuleRange,
  Transform,
  Viewport,
} from "./types.ts";

export interface NativeBoard {
  copy(box: Box | undefined): Result<NativeBoard>;
  load(
    text: string | Uint8Array,
    rule: string,
    ruleFile: string,
    defaultRule: string,
    asksForFile: boolean,
  ): Result;
  save(format: Format, language: Language): Result<string>;
  fitsTextGrid(): Result<boolean>;
  growFrame(): Result;
  notices(): Result<Message[]>;
  about(): Result<About>;
  setAbout(about: About): Result;
  frame(): Result<Box | null>;
  setFrame(frame: Box | undefined): Result;

  rule(): Result<RuleInfo>;
  ruleVersion(): Result<number>;
  setRule(rule: string, keepPlane: bigint | undefined): Result;
  generation(): Result<bigint>;
  setGeneration(generation: bigint): Result;
  advance(generations: bigint, milliseconds: number): Result<bigint>;
  replay(generations: bigint, milliseconds: number): Result<bigint>;
  population(): Result<bigint>;
  bounds(): Result<Box | null>;
  fitsWithin(edges: Edges): Result<boolean>;
  memoryUsed(): Result<number>;
  get(at: Point): Result<number>;
  cellsIn(box: Box, limit: number): Result<CellList & { complete: boolean }>;
  cellsAfter(snapshot: number, previous: Point | undefined): Result<CellList | null>;
  render(viewport: Viewport): Result<Raster>;
  renderAges(viewport: Viewport | undefined): Result<Uint8Array>;
  noteAges(): Result<boolean>;
  setCells(list: CellList, beyond: BeyondEdges): Result;
  clear(box: Box | undefined, acrossEdges: boolean): Result;
  paste(other: NativeBoard, at: Point | undefined, mode: PasteMode, beyond: BeyondEdges): Result;
  shift(by: Point): Result;
  transform(name: Transform, axis: number): Result;
  fillRandom(box: Box, density: number, seed: number, symmetry: string): Result;
  snapshot(): Result<number>;
  restore(snapshot: number): Result;
  release(snapshot: number): Result;
  identify(maxPeriod: number, milliseconds: number): Result<Identity>;
  ruleRange(maxPeriod: number): Result<RuleRange | null>;
  lift(box: Box): Result<NativeBoard>;
  delete(): void;
}

interface Engine {
  createBoard(algorithm: Algorithm, memoryLimit: number, threads: number): Result<NativeBoard>;
  describeRule(rule: string, prefers3d: boolean, asksForFile: boolean): Result<RuleInfo>;
  describeRuleFile(text: string): Result<RuleFileInfo | null>;
  describePattern(
    text: string | Uint8Array,
    ruleFile: string,
  ): Result<{ about: About; rule: RuleInfo; isEmpty: boolean; notices: Message[] }>;
  ruleWith(rule: string, changes: RuleChanges): Result<string>;
  formats(): Result<FormatInfo[]>;

  namedRules(): Result<NamedRule[]>;
  explain(board: NativeBoard, at: Point): Result<Explanation<Phrase>>;
  saveWarnings(board: NativeBoard, format: Format): Result<Phrase[]>;
  stateCounts(board: NativeBoard): Result<number[]>;
}

let loading: Promise<Engine> | undefined;
let loaded: Engine | undefined;
let startPreferred: (() => Promise<Engine>) | undefined;

/** Names another build of the engine to try first. A browser may refuse it the memory that it reserves. */
export function preferEngine(start: () => Promise<Engine>): void {
  startPreferred = start;
}

export function loadEngine(): Promise<Engine> {
  const startUsual = () => startModule<Engine>(instantiate, packedBinary);
  loading ??= (startPreferred?.().catch(startUsual) ?? startUsual()).then((started) => (loaded = started));
  return loading;
}

/** The loaded engine. A caller of functions that bindings.cpp does not export gives their types as `More`. */
export function engine<More = unknown>(): Engine & More {
  if (!loaded) throw new Error("The engine is used before it is loaded.");
  return loaded as Engine & More;
}
