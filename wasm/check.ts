import { Board } from "./board.ts";
import { toGrids } from "./check/grid.ts";
import { type EdgeKind, type Mistake, replay, type Trial } from "./check/replay.ts";
import { wordVerdict } from "./check/wording.ts";
import { fail } from "./errors.ts";
import type { Message } from "./types.ts";

export interface Verdict {
  right: boolean;
  /** The edges that explain the generations; null when they are wrong. */
  edges: EdgeKind | null;
  /** How many generations were printed. */
  generations: number;
  /** The whole verdict, in sentences. */
  messages: Message;
  /** The first wrong cell, counted from the top-left cell of its printed grid. */
  mistake: Mistake | null;
}

const MOST_GENERATIONS = 100_000n;

/** Checks the generations that a kata program printed, each against those before it. */
export async function checkKata(source: string | Uint8Array, rule?: string): Promise<Verdict> {
  const printed = await Board.printedGenerations(source, rule);
  const [first, second] = printed;
  if (!first || !second) {
    fail(
      "BAD_PATTERN",
      "At least two generations are needed, each under a title such as “Generation 1” or after a blank line.",
      "Il faut au moins deux générations, chacune sous un titre comme « Génération 1 » ou après une ligne blanche.",
    );
  }
  printed.reduce((before, next) => {
    checkOrder(first.generation, before.generation, next.generation);
    return next;
  });

  const board = await Board.open("", { rule: first.rule });
  try {
    const grids = toGrids(printed);
    const hasFixedFrame = grids.every(({ size }) => size.join() === grids[0].size.join());
    const attempt = (edges: EdgeKind) => replay(board, grids, edges, hasFixedFrame);
    const trial = bestTrial(attempt, hasFixedFrame && !board.rule.edges);
    const ruleEdges = board.rule.edges && (board.rule.edges.kind === "torus" ? "wrapped" : "dead");
    const edges = ruleEdges ?? trial.edges;
    return {
      right: !trial.mistake,
      edges: trial.mistake ? null : edges,
      generations: grids.length,
      messages: wordVerdict({ ...trial, edges }, grids.length, board.rule),
      mistake: trial.mistake,
    };
  } finally {
    board.dispose();
  }
}

function checkOrder(first: bigint, before: bigint, next: bigint): void {
  if (next <= before) {
    fail(
      "BAD_PATTERN",
      `The generations are not in order: ${next} comes after ${before}.`,
      `Les générations ne sont pas dans l’ordre : ${next} vient après ${before}.`,
    );
  }
  if (next - first > MOST_GENERATIONS) {
    fail(
      "TOO_LARGE",
      "A run of more than 100,000 generations cannot be checked.",
      "Une suite de plus de 100 000 générations ne peut pas être vérifiée.",
    );
  }
}

/** The edges that explain all the generations, or else the most of them. */
function bestTrial(attempt: (edges: EdgeKind) => Trial, mayHaveEdges: boolean): Trial {
  const infinite = attempt("infinite");
  if (!mayHaveEdges || (!infinite.mistake && !infinite.leftFrame)) return infinite;
  // Cells that vanish over the edge, and never return, suggest dead edges more than a window on infinity.
  const dead = attempt("dead");
  if (!dead.mistake) return dead;
  const isBetter = (one: Trial, other: Trial) =>
    one.rightGrids === other.rightGrids
      ? one.wrongCells < other.wrongCells
      : one.rightGrids > other.rightGrids;
  return [infinite, dead, attempt("wrapped")].reduce((best, trial) => (isBetter(trial, best) ? trial : best));
}
