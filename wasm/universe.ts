import { Board } from "./board.ts";
import type { Box, Coordinates, Format, Identity, OpenOptions, Point } from "./types.ts";

export interface Cell extends Point {
  /** The state number, as in files. */
  state: number;
  /** Whether it counts as a live neighbour: true of zombies, false of corpses. */
  alive: boolean;
  zombie: boolean;
  /** 0 is neutral, 1 to 7 the palette. */
  colour: number;
}

/**
 * A pattern, its rule and its generation. A call that fails throws an `Error` with a stable `code`,
 * and leaves the universe whole and usable.
 */
export class Universe {
  readonly #board: Board;

  private constructor(board: Board) {
    this.#board = board;
  }

  /** Opens a pattern in any supported format; `""` is an empty universe. */
  static async open(source: string | Uint8Array, options?: OpenOptions): Promise<Universe> {
    return new Universe(await Board.open(source, options));
  }

  /** The canonical rule string. Assigning keeps each cell in the nearest state that the new rule has. */
  get rule(): string {
    return this.#board.rule.text;
  }

  set rule(rule: string) {
    this.#board.setRule(rule);
  }

  get generation(): bigint {
    return this.#board.generation;
  }

  get population(): bigint {
    return this.#board.population;
  }

  /** The box around all non-empty cells, corpses included; `null` when there are none. */
  get bounds(): Box | null {
    return this.#board.bounds;
  }

  /** What opening had to assume or leave out. */
  get notices(): string[] {
    return this.#board.notices.map((notice) => notice.en);
  }

  /** Runs exactly `n` generations. At the memory limit it throws, and stands at the last whole one. */
  advance(n: number | bigint = 1): void {
    this.#board.advance(n);
  }

  /** One cell's state number. */
  get(at: Coordinates): number {
    return this.#board.get(at);
  }

  set(at: Coordinates, state: number): void {
    this.#board.set(at, state);
  }

  /** The non-empty cells, in no promised order. Changes made while iterating are not seen. */
  *cells(): IterableIterator<Cell> {
    const { states } = this.#board.rule;
    for (const { origin, cells } of this.#board.cellLists()) {
      for (let i = 0; i < cells.length; i += 4) {
        const state = cells[i + 3] ?? 0;
        const info = states[state];
        yield {
          x: origin.x + BigInt(cells[i] ?? 0),
          y: origin.y + BigInt(cells[i + 1] ?? 0),
          z: origin.z + BigInt(cells[i + 2] ?? 0),
          state,
          alive: info?.alive ?? false,
          zombie: info?.kind === "zombie",
          colour: info?.colour ?? 0,
        };
      }
    }
  }

  /** A format that cannot hold the pattern refuses, and names one that can. */
  save(format: Format): string {
    return this.#board.save(format);
  }

  /** Whether the pattern is a still life, an oscillator or a spaceship. The universe stays as it is. */
  identify(): Identity {
    return this.#board.identify();
  }

  clone(): Universe {
    return new Universe(this.#board.clone());
  }

  /** Frees the memory now, rather than when the universe is garbage collected. */
  dispose(): void {
    this.#board.dispose();
  }
}
