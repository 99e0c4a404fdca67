/**
 * Writes and reads share links. The fragment is `v3.` followed by JSON, as packed text.
 * Version 1 has no `frame`, and `Scene` lists the fields that later versions added. A link that
 * needs nothing of version 3 is marked as version 2, which older copies of the page can open. Links already shared must
 * open for ever, so a change needs a new version.
 */
import { fail } from "../../../wasm/bindings/errors.ts";
import type { Box } from "../../../wasm/bindings/types.ts";
import { AXES, eachAxis } from "../../geometry/lattice.ts";
import { storageText } from "../../messages/index.ts";
import { packText, unpackText } from "../../packed-text.ts";
import type { SavedBoard } from "../../worker/protocol.ts";
import { checkScene, type Scene } from "../workspace/scene.ts";

export const writeBox = ({ min, max }: Box) =>
  [min, max].map((corner) => AXES.map((axis) => `${corner[axis]}`));

export function readBox(corners: string[][]): Box {
  const corner = (i: number) => eachAxis((axis) => BigInt(corners[i]?.[AXES.indexOf(axis)] as string));
  return { min: corner(0), max: corner(1) };
}

export const isLink = (fragment: string) => /^#v\d/.test(fragment);

export async function writeLink({ text, frame }: SavedBoard, scene: Scene): Promise<string> {
  const json = JSON.stringify({ pattern: text, frame: frame ? writeBox(frame) : undefined, scene });
  return `#v${scene.loopOff || scene.start ? 3 : 2}.${await packText(json)}`;
}

export async function readLink(fragment: string): Promise<SavedBoard & { scene: Scene }> {
  if (/^#v(?![123]\.)\d+\./.test(fragment)) fail("UNSUPPORTED_FORMAT", storageText.links.tooNew);
  try {
    const { pattern, frame, scene } = JSON.parse(await unpackText(fragment.slice(4)));
    checkScene(scene);
    return { text: String(pattern), frame: frame ? readBox(frame) : null, scene };
  } catch {
    return fail("BAD_PATTERN", storageText.links.damaged);
  }
}
