/** Reads the attributes that control the camera, playback and overlays. A value that makes no sense counts as absent. */
import { DEFAULT_SPEED, FLAT_OUT, type Player } from "../client/player.ts";
import { MAX_ZOOM, MIN_ZOOM } from "../geometry/camera.ts";
import { AXES, type Camera, type Cell, FRACTION, ONE } from "../geometry/lattice.ts";
import type { AutoCamera, Limits } from "../worker/protocol.ts";

export const CAMERA_ATTRIBUTES = ["zoom", "span", "x", "y", "slice", "axis", "follow"];
export const LIMIT_ATTRIBUTES = ["stop", "loop"];

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const textOf = (element: Element, name: string) => element.getAttribute(name)?.trim().toLowerCase() ?? "";

/** Exact at any size when written in full; `1e6` will do too. */
function wholeNumber(text: string): bigint | undefined {
  if (/^[+-]?\d{1,300}$/.test(text)) return BigInt(text);
  return text && Number.isSafeInteger(Number(text)) ? BigInt(Number(text)) : undefined;
}

/** The middle of a cell, or a point between two, as the camera counts. */
function position(text: string): bigint | undefined {
  const whole = wholeNumber(text);
  if (whole !== undefined) return (2n * whole + 1n) << (FRACTION - 1n);
  const fixed = Math.round((Number.parseFloat(text) + 0.5) * ONE);
  return Number.isSafeInteger(fixed) ? BigInt(fixed) : undefined;
}

function autoCameraOf(element: Element): AutoCamera {
  const text = (name: string) => textOf(element, name);
  const pitch = Number.parseFloat(text("zoom"));
  const pins: Partial<Camera> = {
    u: position(text("x")),
    v: position(text("y")),
    zoom: pitch > 0 ? Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, Math.log2(pitch))) : undefined,
    depth: wholeNumber(text("slice")),
    axis: AXES.find((axis) => axis === text("axis")),
  };
  const follow = (["auto", "fit", "off"] as const).find((mode) => mode === text("follow"));
  const [across = 0, down = across] = text("span")
    .split(/[\s,]+/)
    .map(Number);
  const isSpan = [across, down].every((cells) => cells > 0 && Number.isFinite(cells));
  return { follow, pins, span: isSpan ? [across, down] : undefined, still: prefersReducedMotion() };
}

export function applyCamera(element: Element, { viewer }: Player): void {
  const autoCamera = autoCameraOf(element);
  // Fit shows everything, and goes on doing so unless the camera must not move by itself.
  viewer.autoCameraAfterFit =
    autoCamera.follow === "off" ? null : { follow: "fit", pins: {}, still: autoCamera.still };
  viewer.fit(autoCamera);
}

export function applySpeed(element: Element, player: Player): void {
  const text = element.getAttribute("speed");
  const usual = player.scripted?.script.speed ?? DEFAULT_SPEED;
  const speed = text === "max" ? FLAT_OUT : Number(text) > 0 ? Number(text) : usual;
  if (speed !== player.speed) player.setSpeed(speed);
}

export function markOf(element: Element): Cell | null {
  const [, u, v] = /^(-?\d+)\s*,\s*(-?\d+)$/.exec(textOf(element, "mark")) ?? [];
  return u && v ? { u: BigInt(u), v: BigInt(v) } : null;
}

export const overlaysOf = (element: Element) =>
  (["counts", "next"] as const).filter((overlay) =>
    textOf(element, "overlay")
      .split(/[\s,]+/)
      .includes(overlay),
  );

/** The generation at which a pattern opens, if the element names one. */
export function startOf(element: Element): bigint | undefined {
  const generation = wholeNumber(textOf(element, "start"));
  return generation !== undefined && generation >= 0n ? generation : undefined;
}

/** `off` and 0 overrule the script's. */
export function limitsOf(element: Element): Limits {
  const limit = (name: string) => {
    const text = textOf(element, name);
    const generation = wholeNumber(text);
    return text === "off" || generation === 0n
      ? null
      : generation && generation > 0n
        ? generation
        : undefined;
  };
  return { stop: limit("stop"), loop: limit("loop") };
}
