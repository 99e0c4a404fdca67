/**
 * Turns rasters into pixels. Cells are copied into one buffer rather than drawn by canvas calls, so a
 * frame costs a pass over the screen however many cells it holds, with or without a GPU.
 */
import type { Raster, RuleInfo, Viewport } from "../../wasm/types.ts";
import type { Lattice } from "./lattice.ts";
import { ghostLooks, type Look, looksOf, mix, packed, type Theme } from "./palette.ts";
import { makeSprite, type Sprite } from "./sprites.ts";

export interface Picture {
  viewport: Viewport;
  cells: Raster;
  /** In 3D, the slices before and after. */
  adjacent: Raster[];
}

/** Empty cells show as tiles from this many CSS pixels. */
const TILED_PITCH = 7;
const SHADES = 32;

/** All painters share one buffer, since they never paint at once. */
let buffer = new Uint32Array(0);

export class Painter {
  readonly looks: Look[];
  readonly #ghosts: Look[];
  /** Each state's colour at each density. */
  readonly #shades: Uint32Array;
  readonly #sprites = new Map<number, Sprite>();
  #spritesFor = "";

  constructor(
    readonly rule: RuleInfo,
    readonly theme: Theme,
  ) {
    this.looks = looksOf(rule, theme);
    this.#ghosts = ghostLooks(theme);
    // Life is sparse: the root spreads the low densities over most of the range.
    const strength = (shade: number) => Math.min(1, 0.3 + 1.1 * Math.sqrt(shade / SHADES));
    this.#shades = Uint32Array.from(
      this.looks.flatMap(({ colour }) =>
        Array.from({ length: SHADES }, (_, shade) => packed(mix(theme.background, colour, strength(shade)))),
      ),
    );
  }

  paint(context: CanvasRenderingContext2D, lattice: Lattice, picture: Picture): void {
    const { width, height } = lattice.screen;
    if (buffer.length < width * height) buffer = new Uint32Array(width * height);
    buffer.fill(packed(this.theme.background), 0, width * height);
    if (lattice.shaped) this.#paintShapes(lattice, picture);
    else {
      picture.adjacent.forEach((raster, side) => {
        const colour = packed(mix(this.theme.background, (this.#ghosts[side] as Look).colour, 0.6));
        const shades = this.#shades.map((_, i) =>
          this.rule.states[Math.floor(i / SHADES)]?.alive ? colour : 0,
        );
        paintBlocks(lattice, picture.viewport, raster, shades);
      });
      paintBlocks(lattice, picture.viewport, picture.cells, this.#shades);
    }
    const bytes = new Uint8ClampedArray(buffer.buffer, 0, width * height * 4);
    context.putImageData(new ImageData(bytes, width, height), 0, 0);
  }

  #paintShapes(lattice: Lattice, { viewport, cells, adjacent }: Picture): void {
    const { pitch, rowPitch, shear, screen } = lattice;
    const tiled = pitch >= TILED_PITCH * screen.ratio;
    const spritesFor = `${pitch} ${tiled}`;
    if (spritesFor !== this.#spritesFor) this.#sprites.clear();
    this.#spritesFor = spritesFor;
    if (tiled) paintTiles(lattice, this.#sprite(lattice, 0, tiled));
    const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
    const [before, after] = adjacent;
    const alive = (raster: Raster | undefined, i: number) =>
      raster && this.rule.states[raster.states[i] as number]?.alive ? 1 : 0;
    for (let row = 0, i = 0; row < viewport.height; row++) {
      for (let column = 0; column < viewport.width; column++, i++) {
        const key = cells.states[i] || (before ? -alive(before, i) - 2 * alive(after, i) : 0);
        if (!key) continue;
        const x = left + (column - row * shear) * pitch;
        stamp(this.#sprite(lattice, key, tiled), x, top + row * rowPitch, screen.width, screen.height);
      }
    }
  }

  /** `key` is a state, or minus a mask of the ghosts to show. */
  #sprite(lattice: Lattice, key: number, tiled: boolean): Sprite {
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      const looks =
        key < 0 ? this.#ghosts.filter((_, side) => -key & (1 << side)) : this.looks.slice(key, key + 1);
      const ground = tiled && looks[0]?.shape !== "tile" ? this.looks.slice(0, 1) : [];
      sprite = makeSprite(lattice, this.theme, [...ground, ...looks]);
      this.#sprites.set(key, sprite);
    }
    return sprite;
  }
}

function stamp({ top, rows }: Sprite, x: number, y: number, width: number, height: number): void {
  const target = buffer;
  const last = Math.min(rows.length, height - y - top);
  for (let row = Math.max(0, -y - top); row < last; row++) {
    const { start, pixels } = rows[row] as Sprite["rows"][number];
    const at = (y + top + row) * width + x + start;
    const end = Math.min(pixels.length, width - x - start);
    for (let i = Math.max(0, -x - start); i < end; i++) target[at + i] = pixels[i] as number;
  }
}

/** The empty grid repeats every two rows, so those are stamped and the rest is copied. */
function paintTiles(lattice: Lattice, tile: Sprite): void {
  const { pitch, rowPitch, shear, screen, viewport } = lattice;
  const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
  const period = Math.min(2 * rowPitch, screen.height);
  for (let row = 0; top + (row - 1) * rowPitch < period; row++) {
    for (let x = left - row * shear * pitch; x < screen.width; x += pitch) {
      stamp(tile, x, top + row * rowPitch, screen.width, period);
    }
  }
  for (let y = period; y < screen.height; y += period) {
    buffer.copyWithin(y * screen.width, 0, Math.min(period, screen.height - y) * screen.width);
  }
}

/** Small cells are plain blocks; hexagons are laid like bricks. */
function paintBlocks(lattice: Lattice, viewport: Viewport, raster: Raster, shades: Uint32Array): void {
  const { pitch, rowPitch, shear } = lattice;
  const { width, height } = lattice.screen;
  const { states, densities } = raster;
  const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
  const target = buffer;
  const shaded = viewport.scale > 0;
  for (let row = 0; row < viewport.height; row++) {
    const y = Math.ceil(top + row * rowPitch - 0.5);
    const firstLine = Math.max(0, y) * width;
    const endLine = Math.min(height, Math.max(y + 1, Math.ceil(top + (row + 1) * rowPitch - 0.5))) * width;
    if (firstLine >= endLine) continue;
    const start = Math.ceil(left - row * shear * pitch - 0.5);
    const endColumn = Math.min(viewport.width, Math.ceil((width - start) / pitch));
    const offset = row * viewport.width;
    for (let column = Math.max(0, Math.floor(-start / pitch)); column < endColumn; column++) {
      const state = states[offset + column] as number;
      if (state === 0) continue;
      const shade = shaded ? (densities[offset + column] as number) >> 3 : SHADES - 1;
      const colour = shades[state * SHADES + shade] as number;
      if (colour === 0) continue;
      const from = Math.max(0, start + column * pitch);
      const to = Math.min(width, start + (column + 1) * pitch);
      for (let line = firstLine; line < endLine; line += width) {
        for (let x = from; x < to; x++) target[line + x] = colour;
      }
    }
  }
}
