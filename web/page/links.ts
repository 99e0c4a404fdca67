/**
 * Share links. The fragment is `v1.` and then base64url of zlib-compressed JSON, whose checksum tells
 * a damaged link from a whole one. Links already shared must open for ever: add a version, change none.
 */
import { fail } from "../../wasm/errors.ts";
import { MAX_ZOOM, MIN_ZOOM } from "../view/camera.ts";
import type { Camera } from "../view/lattice.ts";

/** Chat and mail programs cut longer links. */
export const LONGEST_LINK = 16_000;

/** How a board was being watched. Bigints are decimal text, and a speed of 0 is flat out. */
export interface Scene {
  u: string;
  v: string;
  zoom: number;
  axis: string;
  depth: string;
  speed: number;
  playing: boolean;
}

export function toScene({ u, v, zoom, axis, depth }: Camera, speed: number, playing: boolean): Scene {
  return {
    u: `${u}`,
    v: `${v}`,
    zoom,
    axis,
    depth: `${depth}`,
    speed: Number.isFinite(speed) ? speed : 0,
    playing,
  };
}

/** Throws unless the scene is one that `toScene` could have made. */
export function fromScene({ u, v, zoom, axis, depth, speed, playing }: Scene) {
  const known = axis === "x" || axis === "y" || axis === "z";
  const whole = [u, v, depth].every((text) => /^-?\d{1,310}$/.test(text));
  if (!known || !whole || !(zoom >= MIN_ZOOM && zoom <= MAX_ZOOM) || !(speed >= 0))
    throw new RangeError("Bad scene");
  const camera: Camera = { u: BigInt(u), v: BigInt(v), zoom: Number(zoom), axis, depth: BigInt(depth) };
  return { camera, speed: Number(speed) || Number.POSITIVE_INFINITY, playing: playing === true };
}

const through = (bytes: BlobPart, stream: GenericTransformStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export const isLink = (fragment: string) => /^#v\d/.test(fragment);

export async function writeLink(pattern: string, scene: Scene): Promise<string> {
  const packed = await through(
    JSON.stringify({ pattern, scene }),
    new CompressionStream("deflate"),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function readLink(fragment: string) {
  if (/^#v(?!1\.)\d+\./.test(fragment)) {
    fail(
      "UNSUPPORTED_FORMAT",
      "This link needs a newer Vivarium.",
      "Ce lien demande une version plus récente de Vivarium.",
    );
  }
  try {
    if (fragment.length > LONGEST_LINK) throw new RangeError("Too long");
    const binary = atob(fragment.slice(4).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    const { pattern, scene } = await through(bytes, new DecompressionStream("deflate")).json();
    return { pattern: String(pattern), ...fromScene(scene) };
  } catch {
    return fail(
      "BAD_PATTERN",
      "This link is damaged, perhaps cut short when it was copied. Your own work is untouched.",
      "Ce lien est abîmé, peut-être tronqué lors de la copie. Votre travail est intact.",
    );
  }
}
