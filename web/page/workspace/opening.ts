/** The ways to start a new document: from a file, an example, a random soup or an empty board. */
import type { Box, Grid, Point, RuleInfo } from "../../../wasm/bindings/types.ts";
import { eachAxis, inSpace } from "../../geometry/lattice.ts";
import type { Opening } from "../../worker/page/documents.ts";
import { Framing } from "./framing.ts";
import { type Entry, LIBRARY, sourceOf } from "./library.ts";
import { startScript } from "./script.ts";
import type { Workspace } from "./workspace.ts";

export const DEFAULT_RULES = { square: "B3/S23", hexagonal: "B2/S34H", "3d": "3D4/4" };

/** The default density and seed of a random soup. The density is lower in 3D, where a denser soup dies at once. */
export function soupFor(grid: Grid, seed = Math.floor(Math.random() * 2 ** 31)) {
  return { density: grid === "3d" ? 0.22 : 0.35, seed };
}

export async function open(
  workspace: Workspace,
  source: string | Uint8Array,
  opening: Opening = { origin: "file" },
): Promise<void> {
  const notices = await workspace.viewer.keepPictureDuring(workspace.call("open", source, opening));
  workspace.part(Framing).show(null);
  workspace.toolbox.hideCursor();
  workspace.notices.clear();
  for (const message of notices) {
    if (message.quiet) workspace.notices.mention(message);
    else workspace.notices.add({ message });
  }
  if (opening.origin !== "link") workspace.reportFailureOf(startScript(workspace));
}

export async function playIfMotionAllowed(workspace: Workspace): Promise<void> {
  if (!workspace.platform.prefersReducedMotion()) await workspace.call("play");
}

export async function openFromLibrary(workspace: Workspace, entry: Entry): Promise<void> {
  await open(workspace, sourceOf(entry, workspace.language), { origin: "library", name: entry.name });
  workspace.viewer.follow(!["gun", "settles", "oscillator"].includes(entry.claim.kind));
}

export function boxOf(x: number, y: number, z: number, middle: Point = eachAxis(() => 0n)): Box {
  const sides = { x, y, z };
  const min = eachAxis((axis) => middle[axis] - BigInt(sides[axis] >> 1));
  return { min, max: eachAxis((axis) => min[axis] + BigInt(sides[axis] - 1)) };
}

/** Opens a rule on something worth watching: its first library pattern, or else a soup. */
export async function openExample(workspace: Workspace, rule: RuleInfo): Promise<void> {
  const { viewer } = workspace;
  // Colours and the default 3D rule show more in a soup than in any library pattern.
  const entry =
    rule.colours || rule.text === DEFAULT_RULES["3d"]
      ? undefined
      : LIBRARY.find((candidate) => candidate.rule === rule.text);
  if (entry)
    await open(workspace, sourceOf(entry, workspace.language), { origin: "example", name: entry.name });
  else {
    const side = rule.zombies ? 20 : 48;
    const box = rule.grid === "3d" ? boxOf(12, 12, 6) : boxOf(side, side, 1);
    await viewer.keepPictureDuring(
      workspace.call("restart", "example", rule.source, { box, ...soupFor(rule.grid, 1) }),
    );
  }
  viewer.fit();
  viewer.follow(
    rule.zombies || rule.grid === "3d" || ["spaceship", "reaches"].includes(entry?.claim.kind ?? ""),
  );
}

/** Starts a new document with a random soup that covers most of the view. */
export async function randomise(workspace: Workspace): Promise<void> {
  const { viewer } = workspace;
  const { rule } = workspace.status;
  const { screen, pitch, rowPitch, scale } = viewer.lattice;
  const side = (pixels: number, cell: number) =>
    Math.max(8, Math.min(1024, Math.round((0.6 * pixels * 2 ** scale) / cell)));
  const centre = inSpace(viewer.middle, viewer.camera);
  const { edges } = rule;
  const [width, height] = [side(screen.width, pitch), side(screen.height, rowPitch)];
  let box = boxOf(width, height, 1, centre);
  if (edges) box = boxOf(Math.min(1024, edges.width || width), Math.min(1024, edges.height || height), 1);
  if (rule.grid === "3d") box = boxOf(12, 12, 12, centre);
  await workspace.call("restart", "new", rule.source, { box, ...soupFor(rule.grid) });
  workspace.part(Framing).reveal();
}

export async function clear(workspace: Workspace): Promise<void> {
  await workspace.viewer.keepPictureDuring(workspace.call("restart", "new", workspace.status.rule.source));
  workspace.part(Framing).show(null);
}
