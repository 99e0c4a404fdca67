/**
 * Turns rasters into pixels. Cells are copied into one buffer rather than drawn by canvas calls, so a
 * frame costs a pass over the screen however many cells it holds, with or without a GPU.
 */
import type { Raster, RuleInfo, Viewport } from "../../wasm/bindings/types.ts";
import type { Lattice } from "../geometry/lattice.ts";
import { pointsUp } from "../geometry/triangles.ts";
import { looksOf } from "./looks.ts";
import { ghostLooks, type Look, mix, packed, type Theme } from "./palette.ts";
import { makeSprite, type Sprite } from "./sprites.ts";

export interface Picture {
  viewport: Viewport;
  cells: Raster;
  /** In 3D, the slices before and after. */
  adjacent: Raster[];
}

/** Empty cells are drawn as tiles when they are at least this many CSS pixels wide. */
const TILED_PITCH = 7;
const SHADES = 256;

/** All painters share one buffer, since they never paint at once. */
let buffer = new Uint32Array(0);

export class Painter {
  /**
   * The looks to draw for each state number. Three more entries follow, for an empty cell in 3D that has a live cell
   * in the slice before it, in the slice after it, or in both.
   */
  readonly #layers: Look[][];
  /** Each entry of `#layers` as a packed pixel, at each of the `SHADES` densities. */
  readonly #shades: Uint32Array;
  /** Each entry of `#layers` has two sprites, of which the second is for a triangle that points up. */
  readonly #sprites: Sprite[] = [];
  #spritesFor = "";
  readonly looks: Look[];

  constructor(
    readonly rule: RuleInfo,
    readonly theme: Theme,
  ) {
    const { background } = theme;
    const [before, after] = ghostLooks(theme);
    this.looks = looksOf(rule, theme);
    this.#layers = [...this.looks.map((look) => [look]), [before], [after], [before, after]];
    // Most patterns are sparse, so a cube root spreads the low densities over most of the range.
    const strength = (shade: number) => Math.min(1, 0.15 + 1.4 * Math.cbrt(shade / SHADES));
    const weight = (key: number) => (key === 0 ? 0 : key < this.looks.length ? 1 : 0.6);
    this.#shades = Uint32Array.from({ length: this.#layers.length * SHADES }, (_, i) => {
      const key = Math.floor(i / SHADES);
      const [{ colour }] = this.#layers[key] as [Look];
      return packed(mix(background, colour, weight(key) * strength(i % SHADES)));
    });
  }

  paint(context: CanvasRenderingContext2D, lattice: Lattice, picture: Picture): void {
    const { width, height } = lattice.screen;
    if (buffer.length < width * height) buffer = new Uint32Array(width * height);
    buffer.fill(packed(this.theme.background), 0, width * height);
    const states = this.#withGhosts(picture);
    if (lattice.shaped) this.#paintShapes(lattice, picture.viewport, states);
    else paintBlocks(lattice, picture.viewport, { ...picture.cells, states }, this.#shades);
    const bytes = new Uint8ClampedArray(buffer.buffer, 0, width * height * 4);
    context.putImageData(new ImageData(bytes, width, height), 0, 0);
  }

  /**
   * The states of the slice, where an empty cell next to a live one in an adjacent slice gets its entry of `#layers`.
   */
  #withGhosts({ cells, adjacent: [before, after] }: Picture): Uint8Array {
    if (!before || !after) return cells.states;
    const alive = Uint8Array.from(this.rule.states, (state) => Number(state.alive));
    const states = cells.states.slice();
    for (let i = 0; i < states.length; i++) {
      const ghosts =
        (alive[before.states[i] as number] as number) + 2 * (alive[after.states[i] as number] as number);
      if (ghosts && !states[i]) states[i] = alive.length - 1 + ghosts;
    }
    return states;
  }

  #paintShapes(lattice: Lattice, viewport: Viewport, states: Uint8Array): void {
    const { pitch, rowPitch, shear, screen, grid } = lattice;
    const tiled = Math.max(pitch, rowPitch) >= TILED_PITCH * screen.ratio;
    const spritesFor = `${pitch} ${tiled}`;
    if (spritesFor !== this.#spritesFor) this.#sprites.length = 0;
    this.#spritesFor = spritesFor;
    const sprite = (index: number) => {
      const looks = this.#layers[index >> 1] ?? [];
      const ground = tiled && (looks[0]?.shape !== "tile" || looks[0].icon) ? this.looks.slice(0, 1) : [];
      const geometry = { pitch, rowPitch, grid, pointsUp: index % 2 === 1 };
      this.#sprites[index] = makeSprite(geometry, this.theme, [...ground, ...looks]);
      return this.#sprites[index];
    };
    if (tiled) paintTiles(lattice, (up) => this.#sprites[up] ?? sprite(up));
    const upAt = orientations(lattice, viewport);
    const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
    for (let row = 0, i = 0; row < viewport.height; row++) {
      for (let column = 0; column < viewport.width; column++, i++) {
        const key = states[i];
        if (!key) continue;
        const x = left + (column - row * shear) * pitch;
        const index = 2 * key + upAt(column, row);
        stamp(this.#sprites[index] ?? sprite(index), x, top + row * rowPitch, screen.width, screen.height);
      }
    }
  }
}

/** Gives 1 for the samples of a viewport that are triangles pointing up, and otherwise 0. */
function orientations({ drawsTriangles }: Lattice, { left, top }: Viewport) {
  const [first, mask] = [Number(pointsUp({ u: left, v: top })), Number(drawsTriangles)];
  return (column: number, row: number) => (first + column + row) & mask;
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

/** Paints the empty grid. It repeats every two rows, so only those are stamped, and the rest is copied from them. */
function paintTiles(lattice: Lattice, tile: (up: number) => Sprite): void {
  const { pitch, rowPitch, shear, screen, viewport } = lattice;
  const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
  const upAt = orientations(lattice, viewport);
  const period = Math.min(2 * rowPitch, screen.height);
  for (let row = 0; top + (row - 1) * rowPitch < period; row++) {
    for (let x = left - row * shear * pitch, column = 0; x < screen.width + pitch; x += pitch, column++) {
      stamp(tile(upAt(column, row)), x, top + row * rowPitch, screen.width, period);
    }
  }
  for (let y = period; y < screen.height; y += period) {
    buffer.copyWithin(y * screen.width, 0, Math.min(period, screen.height - y) * screen.width);
  }
}

/**
 * Small cells are plain blocks, and hexagons are laid like bricks. Empty cells are written like any
 * other, because in a soup a test for them would be mispredicted half the time.
 */
function paintBlocks(lattice: Lattice, viewport: Viewport, raster: Raster, shades: Uint32Array): void {
  const { pitch, rowPitch, shear } = lattice;
  const { width, height } = lattice.screen;
  const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
  const colours = new Uint32Array(viewport.width);
  const pixels = pitch === 1 ? colours : new Uint32Array(viewport.width * pitch);
  for (let row = 0; row < viewport.height; row++) {
    const y = Math.ceil(top + row * rowPitch - 0.5);
    const end = Math.min(height, Math.ceil(top + (row + 1) * rowPitch - 0.5));
    const x = Math.ceil(left - row * shear * pitch - 0.5);
    if (end <= 0 || y >= height || x >= width || x + pixels.length <= 0) continue;
    colourRow(colours, raster, row * viewport.width, shades);
    if (pitch > 1) widen(pixels, colours, pitch);
    const visible = pixels.subarray(Math.max(0, -x), width - x);
    const at = (line: number) => line * width + Math.max(0, x);
    for (let line = Math.max(0, y); line < end; line++) buffer.set(visible, at(line));
  }
}

function colourRow(
  colours: Uint32Array,
  { states, densities }: Raster,
  from: number,
  shades: Uint32Array,
): void {
  if (densities.length) {
    for (let i = 0; i < colours.length; i++) {
      colours[i] = shades[(states[from + i] as number) * SHADES + (densities[from + i] as number)] as number;
    }
  } else {
    for (let i = 0; i < colours.length; i++)
      colours[i] = shades[(states[from + i] as number) * SHADES + SHADES - 1] as number;
  }
}

/** Repeats each colour `pitch` times. */
function widen(pixels: Uint32Array, colours: Uint32Array, pitch: number): void {
  for (let phase = 0; phase < pitch; phase++) {
    for (let i = 0, x = phase; i < colours.length; i++, x += pitch) pixels[x] = colours[i] as number;
  }
}
