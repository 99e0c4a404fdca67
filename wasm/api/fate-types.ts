/** The public types of `Universe.fate`. They are apart from fate.ts to keep its private types out of the package. */

export interface FateOptions {
  /** The most generations to run; 100,000 by default. */
  limit?: number | bigint;
}

export interface Fate {
  kind: "dies" | "settles" | "gun" | "puffer" | "unknown";
  /** The first generation from which the fate holds; null if it is unknown. */
  generation: bigint | null;
  /** The period of the gun or the puffer, or of all the objects together; null if it dies or is unknown. */
  period: number | null;
  /** Counts by apgcode, the commonest first, of what is left, or of what a gun or a puffer emits in each period. */
  objects: Record<string, number>;
}
