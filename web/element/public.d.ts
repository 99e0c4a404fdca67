/** The `<game-of-life>` element, defined by `import "vivarium/element"` or by a script tag. */
export interface GameOfLifeElement extends HTMLElement {
  readonly generation: bigint;
  readonly population: bigint;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Pauses, and advances by exactly this many generations: 1 by default. */
  step(generations?: number | bigint): Promise<void>;
  /** Replaces the pattern with one in any supported format. A failure leaves the old one. */
  load(source: string | Uint8Array): Promise<void>;
  /** The pattern as text: RLE by default. */
  save(format?: "rle" | "macrocell" | "text" | "cells" | "life106"): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "game-of-life": GameOfLifeElement;
  }
  interface HTMLElementEventMap {
    generation: CustomEvent<{ generation: bigint; population: bigint }>;
  }
}
