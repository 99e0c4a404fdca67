/** Putting something new on the board: a file, a rule, a soup. */
import { VivariumError } from "../../wasm/errors.ts";
import type { Box, Grid, RuleInfo } from "../../wasm/types.ts";
import { prefersStillness } from "../element/game-of-life.ts";
import { inSpace } from "../view/lattice.ts";
import { type RuleParts, ruleText } from "../view/rules.ts";
import { player, stage, status } from "./app.ts";
import { LIBRARY, sourceOf } from "./library.ts";
import { dismissAll, notify } from "./toasts.ts";

export const DEFAULT_RULES: Record<Grid, string> = { square: "B3/S23", hexagonal: "B2/S34H", "3d": "3D4/4" };

/** A half-full soup dies at once in 3D. */
export function soupIn(box: Box, grid: Grid, seed = Math.floor(Math.random() * 2 ** 31)) {
  return { box, density: grid === "3d" ? 0.22 : 0.35, seed };
}

/** The revisions that the page chose itself. They are nobody's work, so they can be replaced freely. */
const showcases = new Set<number>();
export const onShowcase = () => showcases.has(status().revision);

export const hasCode = (error: unknown, ...codes: VivariumError["code"][]) =>
  error instanceof VivariumError && codes.includes(error.code);

export async function open(source: string | Uint8Array, rule?: string): Promise<void> {
  const notices = await player.load(source, rule);
  stage.follow(false);
  dismissAll();
  for (const message of notices) notify({ message });
}

export async function playUnlessStill(): Promise<void> {
  if (!prefersStillness()) await player.call("play");
}

function boxOf(width: number, height: number, depth: number, { x, y, z } = { x: 0n, y: 0n, z: 0n }): Box {
  const min = { x: x - BigInt(width >> 1), y: y - BigInt(height >> 1), z: z - BigInt(depth >> 1) };
  return {
    min,
    max: { x: min.x + BigInt(width - 1), y: min.y + BigInt(height - 1), z: min.z + BigInt(depth - 1) },
  };
}

/** Opens a rule on something worth watching: its first library pattern, or else a soup. */
export async function showcase(rule: RuleInfo): Promise<void> {
  // Colours, and the slices of B4/S4, are at their liveliest in a soup.
  const entry =
    rule.colours || rule.text === DEFAULT_RULES["3d"]
      ? undefined
      : LIBRARY.find((candidate) => candidate.rule === rule.text);
  if (entry) await open(sourceOf(entry, player.language));
  else {
    const side = rule.zombies ? 20 : 48;
    const box = rule.grid === "3d" ? boxOf(12, 12, 6) : boxOf(side, side, 1);
    await stage.holding(player.call("restart", rule.text, soupIn(box, rule.grid, 1)));
  }
  showcases.add(status().revision);
  stage.fit();
  stage.follow(rule.zombies || rule.grid === "3d" || entry?.claim.kind === "spaceship");
}

/** Keeps somebody's cells under the new rule, and says so if some cannot be kept. */
export async function changeRule(text: string): Promise<void> {
  const rule = await player.call("describeRule", text);
  const before = status().rule;
  if (rule.text === before.text) return;
  if (onShowcase() && rule.edges === null && before.edges === null) return showcase(rule);
  const apply = async (keepPlane?: bigint) => {
    await player.call("setRule", rule.text, keepPlane);
    if (rule.grid !== before.grid) stage.fit();
  };
  try {
    await apply();
  } catch (error) {
    const leaving3d = before.grid === "3d" && rule.grid !== "3d";
    if (!leaving3d && !rule.edges) throw error;
    const { z } = inSpace(stage.middle, stage.camera);
    await apply(z);
    notify({
      message: leaving3d
        ? { en: `Only the slice z = ${z} was kept.`, fr: `Seule la tranche z = ${z} a été conservée.` }
        : {
            en: "The cells outside the edges were removed.",
            fr: "Les cellules hors des bords ont été retirées.",
          },
      offer: { label: { en: "Undo", fr: "Annuler" }, accept: () => player.act("undo") },
    });
  }
}

export const varyRule = (change: Partial<RuleParts>) => changeRule(ruleText({ ...status().rule, ...change }));

export async function changeGrid(grid: Grid): Promise<void> {
  if (grid !== status().rule.grid) await varyRule({ base: DEFAULT_RULES[grid], edges: null });
}

/** A soup over most of what is in view. */
export async function randomise(): Promise<void> {
  const { rule } = status();
  const { screen, pitch, rowPitch, scale } = stage.lattice;
  const side = (pixels: number, cell: number) =>
    Math.max(8, Math.min(1024, Math.round((0.6 * pixels * 2 ** scale) / cell)));
  const centre = inSpace(stage.middle, stage.camera);
  const { edges } = rule;
  const [width, height] = [side(screen.width, pitch), side(screen.height, rowPitch)];
  let box = boxOf(width, height, 1, centre);
  if (edges) box = boxOf(Math.min(1024, edges.width || width), Math.min(1024, edges.height || height), 1);
  if (rule.grid === "3d") box = boxOf(12, 12, 12, centre);
  await player.call("restart", rule.text, soupIn(box, rule.grid));
}

export const clear = () => player.call("restart", status().rule.text);
