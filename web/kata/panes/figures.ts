/** Draws the coach's pictures as SVG. */
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import type { Explanation, Offset } from "../../../wasm/bindings/types.ts";
import { ORIGIN } from "../../../wasm/kata/grid.ts";
import { toBoard } from "../../../wasm/kata/layouts.ts";
import type { Glyph, Picture } from "../../../wasm/kata/picture.ts";
import { characterOf, type Rule } from "../../../wasm/kata/rule.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import type { Say } from "../../client/words.ts";
import { ROW_HEIGHTS } from "../../geometry/lattice.ts";
import { svgOfTiles, type Tile, type TileShape } from "../../paint/figure.ts";

export interface Plane {
  name?: Message;
  tiles: (Tile & { at: Offset })[];
}

const shapeOf = ({ info, offsetAxis }: Rule): TileShape =>
  info.grid !== "hexagonal" ? "square" : offsetAxis === 0 ? "flatHexagon" : "hexagon";

/** Under Colours a tile bears its state's number, which is all that a program knows it by. */
function tileOf(rule: Rule, [x, y]: Offset, character: string, isMarked = false): Tile {
  const slant = ROW_HEIGHTS.hexagonal;
  const places = {
    square: { x, y },
    hexagon: { x: x - y / 2, y: y * slant },
    flatHexagon: { x: x * slant, y: y - x / 2 },
  };
  const state = rule.colours ? rule.info.states.findIndex((each) => characterOf(each) === character) : 0;
  return { ...places[shapeOf(rule)], character, isMarked, label: rule.alive[state] ? state : undefined };
}

const characterAt = ({ info }: Rule, state: number) =>
  info.states[state] ? characterOf(info.states[state]) : " ";

/** A picture's layers. A flat one has only one. */
export function planesOf({ rows }: Picture, rule: Rule): Plane[] {
  const planes: Plane[] = rule.info.grid === "3d" ? [] : [{ tiles: [] }];
  const place = ({ at, character, isMarked }: Glyph) => ({
    at,
    ...tileOf(rule, toBoard(rule.layout, at), character, isMarked),
  });
  for (const row of rows) {
    if (Array.isArray(row)) planes.at(-1)?.tiles.push(...row.map(place));
    else planes.push({ name: row, tiles: [] });
  }
  return planes;
}

export const tilesAsSvg = (tiles: Tile[], rule: Rule) => unsafeHTML(svgOfTiles(tiles, shapeOf(rule)));

export const planeOf = (say: Say, { name, tiles }: Plane, rule: Rule) =>
  html`${tilesAsSvg(tiles, rule)}${name ? html`<small>${say(name)}</small>` : nothing}`;

/** A screen reader gets the picture as a text grid. */
export function figureOf(say: Say, picture: Picture, rule: Rule) {
  const text = picture.rows.map((row) =>
    Array.isArray(row) ? row.map(({ character }) => character).join("") : say(row),
  );
  return html`<figure><figcaption>${say(picture.heading)}</figcaption>
    <div class="planes" role="img" aria-label=${text.join("\n")}>
      ${planesOf(picture, rule).map((plane) => html`<div>${planeOf(say, plane, rule)}</div>`)}
    </div>
  </figure>`;
}

/** One cell, marked, among its neighbours. */
export function neighbourhoodOf({ state, neighbours }: Explanation, rule: Rule) {
  const cells = [{ offset: ORIGIN, state }, ...neighbours];
  const layer = (z: number) =>
    cells.flatMap(({ offset, state }) =>
      offset[2] === z ? tileOf(rule, offset, characterAt(rule, state), offset === ORIGIN) : [],
    );
  const layers = rule.info.grid === "3d" ? [-1, 0, 1] : [0];
  return html`<div class="planes" aria-hidden="true">${layers.map((z) => html`<div>${tilesAsSvg(layer(z), rule)}</div>`)}</div>`;
}

export const swatchOf = (state: number, rule: Rule) =>
  html`<span class="swatch" aria-hidden="true">${tilesAsSvg([{ ...tileOf(rule, ORIGIN, characterAt(rule, state)), label: undefined }], rule)}</span>`;
