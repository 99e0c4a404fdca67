/** Commands that make small pictures: of a pattern, and of soups that run side by side under several rules. */
import { Board } from "../../../wasm/api/board.ts";
import { disposingAsync } from "../../../wasm/api/disposing.ts";
import type { Box } from "../../../wasm/bindings/types.ts";
import { fitted } from "../../geometry/camera.ts";
import { AXES, Lattice, sideOf } from "../../geometry/lattice.ts";
import { unlessRefused } from "../failures.ts";
import { takeFrame } from "../frames.ts";
import { loadPieces } from "../pieces.ts";
import { Deferred, type View } from "../protocol.ts";
import { openScratch } from "./scratch.ts";
import type { PageSession } from "./session.ts";
import { fillWithSoup, type Soup } from "./soup.ts";

/** The thumbnail of a 3D pattern with more cells than this shows only a slice. */
const MOST_CUBES = 50_000;
/** A small soup starts again after this many generations, or when it has this many times the cells of its box. */
const [LONGEST_RUN, MOST_GROWTH] = [200n, 3n];

/** A pattern's text, with the file of its rule if it needs one. */
export interface PatternFile {
  text: string;
  ruleFile?: string;
}

/** A pattern, or a saved board's pieces. */
export type Pictured = string | PatternFile | Uint8Array[];
export type Thumbnail = ReturnType<typeof thumbnailOf>;

/** In 3D, the cubes are those in `box`, and count from its corner. */
function thumbnailOf(board: Board, view: View, box = board.bounds) {
  const { rule } = board;
  const listed = rule.grid === "3d" && box && board.population <= MOST_CUBES;
  const cubes = listed ? unlessRefused(() => board.cellsIn(box, MOST_CUBES)) : null;
  return { rule, frame: takeFrame(board, rule, view), cubes: cubes?.complete ? cubes.cells : null };
}

async function thumbnail({ rule }: PageSession, source: Pictured, view: View, generations: number) {
  const file = typeof source === "string" ? { text: source } : source;
  const board = await (Array.isArray(file)
    ? Board.open("")
    : openScratch(file.text, { rules: () => file.ruleFile }, rule.source));
  return disposingAsync(board, async () => {
    if (Array.isArray(file)) await loadPieces(board, file);
    board.advance(generations);
    return thumbnailOf(board, view);
  });
}

class SmallSoups {
  readonly byRule = new Map<string, Board>();
}

export const thumbnailCommands = {
  /** Other commands can run while the pattern loads. */
  thumbnail: (session: PageSession, source: Pictured, view: View, generations: number) =>
    new Deferred(thumbnail(session, source, view, generations)),

  /** Advances one soup under each rule, and pictures what lies in `shown`. Those of any other rules are forgotten. */
  async stepSmallSoups(
    session: PageSession,
    rules: string[],
    soup: Soup,
    shown: Box,
    view: View,
    generations: number,
  ): Promise<Thumbnail[]> {
    const { byRule } = session.part(SmallSoups);
    for (const [rule, board] of byRule) if (!rules.includes(rule) && byRule.delete(rule)) board.dispose();
    const volume = AXES.reduce((cells, axis) => cells * sideOf(soup.box, axis), 1n);
    const pictures: Thumbnail[] = [];
    for (const rule of rules) {
      const board = byRule.get(rule) ?? (await openScratch("", { rule }));
      if (!byRule.has(rule) || board.generation >= LONGEST_RUN || board.population > MOST_GROWTH * volume) {
        board.clear();
        board.generation = 0n;
        fillWithSoup(board, soup);
      }
      byRule.set(rule, board);
      board.advance(generations);
      const camera = fitted(new Lattice(view.camera, view.screen, board.rule.grid), shown, view.margins);
      pictures.push(thumbnailOf(board, { ...view, camera, aim: null }, shown));
    }
    return pictures;
  },
};
