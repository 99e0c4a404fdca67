import type { RuleInfo } from "../../wasm/types.ts";
import type { Cell } from "./lattice.ts";

export type RuleParts = Pick<RuleInfo, "base" | "edges" | "zombies" | "colours">;

export function ruleText({ base, edges, zombies, colours }: RuleParts): string {
  const bounds = edges ? `:${edges.kind === "torus" ? "T" : "P"}${edges.width},${edges.height}` : "";
  return `${base}${bounds}${zombies ? "+Zombies" : ""}${colours ? "+Colours" : ""}`;
}

/** People read a 3D rule birth first, unlike its files. */
export function ruleName({ base, grid, birth, survival }: RuleInfo): string {
  if (grid !== "3d") return base;
  return `B${birth.join(",")}/S${survival.join(",")}${/[A-Z]$/.exec(base)?.[0] ?? ""}`;
}

/** The whole rule as people read it, in a form that can be typed back. */
export function fullRuleName(rule: RuleInfo): string {
  return rule.grid === "3d" ? ruleText({ ...rule, base: `3D ${ruleName(rule)}` }) : rule.text;
}

/** The first and last cells of a bounded grid. An infinite side reaches past any pattern. */
export function extentOf({ width, height }: NonNullable<RuleInfo["edges"]>): [Cell, Cell] {
  const side = (cells: number) => (cells ? BigInt(cells) : 1n << 1010n);
  const first = { u: -(side(width) / 2n), v: -(side(height) / 2n) };
  return [first, { u: first.u + side(width) - 1n, v: first.v + side(height) - 1n }];
}
