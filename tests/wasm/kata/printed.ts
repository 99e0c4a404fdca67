// Generations as a learner would print them, and the verdicts that tests expect of them.
import assert from "node:assert/strict";
import { check } from "../../../wasm/kata/index.ts";

export const AROUND = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]))
  .filter(([dx, dy]) => dx || dy);
export const life = (alive, count) => count === 3 || (alive && count === 2);

/** A kata solution as a learner writes it, which owes nothing to the engine. */
export function solve(rows, count, { wraps = false, lives = life } = {}) {
  const frames = [rows];
  while (frames.length < count) {
    const grid = frames.at(-1);
    const wrap = (at, size) => (wraps ? (at + size) % size : at);
    const isAlive = (x, y) => grid[wrap(y, grid.length)]?.[wrap(x, grid[0].length)] === "*";
    const next = (x, y) => lives(isAlive(x, y), AROUND.filter(([dx, dy]) => isAlive(x + dx, y + dy)).length);
    frames.push(grid.map((row, y) => [...row].map((_, x) => (next(x, y) ? "*" : ".")).join("")));
  }
  return frames;
}

export const titled = (frames) =>
  frames.map((rows, index) => `Generation ${index + 1}\n${rows.join("\n")}\n`).join("\n");
export const GLIDER = [".*....", "..*...", "***...", "......", "......", "......"];

export async function edgesOf(text, options) {
  const { verdict, edges, message } = await check(text, options);
  assert.equal(verdict, "right", message);
  return edges;
}

export async function refusal(text, options) {
  const { verdict, message } = await check(text, options);
  assert.equal(verdict, "unreadable", message);
  return message;
}
