import type { RuleInfo } from "../../wasm/types.ts";
import type { Cell } from "./lattice.ts";

export type RuleParts = Pick<RuleInfo, "base" | "edges" | "zombies" | "colours">;

export function ruleText({ base, edges, zombies, colours }: RuleParts): string {
  const bounds = edges ? `:${edges.kind === "torus" ? "T" : "P"}${edges.width},${edges.height}` : "";
  return `${base}${bounds}${zombies ? "+Zombies" : ""}${colours ? "+Colours" : ""}`;
}

/** The first and last cells of a bounded grid. An infinite side reaches past any pattern. */
export function extentOf({ width, height }: NonNullable<RuleInfo["edges"]>): [Cell, Cell] {
  const side = (cells: number) => (cells ? BigInt(cells) : 1n << 1010n);
  const first = { u: -(side(width) / 2n), v: -(side(height) / 2n) };
  return [first, { u: first.u + side(width) - 1n, v: first.v + side(height) - 1n }];
}
