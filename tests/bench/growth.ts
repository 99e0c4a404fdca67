/** Time and memory at the usual size and at ten times that, by the engine's own count of its bytes. */
import { Board } from "../../wasm/api/board.ts";
import { count, mebibytes, row, seconds, table, times } from "./report.ts";
import { soup } from "./workloads.ts";

const GLIDER = "bo$2bo$3o!";
const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/** Calls `step` on a fresh board `steps` times. */
async function measure(source, options, steps, step) {
  const board = await Board.open(source, options);
  const start = performance.now();
  let peak = board.memoryUsed;
  for (let i = 0; i < steps; i++) {
    await step(board, i);
    peak = Math.max(peak, board.memoryUsed);
  }
  const time = (performance.now() - start) / 1000;
  board.dispose();
  return { time, peak };
}

const soupOf = (scale) => soup("B3/S23", Math.round(2048 * Math.sqrt(scale)));
const TILES = { algorithm: "tiles" };

const JOBS = {
  "soup 2048², 200 generations (area)": async (scale) =>
    measure(await soupOf(scale), {}, 4, (board) => board.advance(50)),
  "opening its RLE (file size)": async (scale) => {
    const text = await soupOf(scale);
    return measure("", {}, 1, (board) => board.load(text));
  },
  "saving its RLE (file size)": async (scale) =>
    measure(await soupOf(scale), {}, 1, (board) => board.save("rle")),
  "glider on tiles, 10⁶ generations": (scale) =>
    measure(GLIDER, TILES, 1000 * scale, (board) => board.advance(1000) && board.bounds),
  "glider gun, 10⁶ generations": (scale) => measure(GUN, {}, 100 * scale, (board) => board.advance(10_000)),
  "1,000 edits of the soup, each kept for undo": async (scale) =>
    measure(await soupOf(1), {}, 1000 * scale, (board, i) => {
      board.set({ x: (i * 37) % 2048, y: (i * 101) % 2039 }, i % 2);
      board.snapshot();
    }),
};

export async function reportGrowth() {
  table("Growth", "Job", "s", "MiB", "Ten times: s", "MiB", "Time", "Memory");
  for (const [name, job] of Object.entries(JOBS)) {
    await job(1);
    const [usual, large] = [await job(1), await job(10)];
    const figures = [usual, large].flatMap(({ time, peak }) => [seconds(time), mebibytes(peak)]);
    row(name, ...figures, times(large.time / usual.time), times(large.peak / usual.peak));
  }
}

export async function reportMemory() {
  table("Memory", "Workload", "Peak");
  const text = await soup("B3/S23", 4096);
  for (const algorithm of ["tiles", "auto"]) {
    const perCell = (await measure(text, { algorithm }, 100, (board) => board.advance(10))).peak / 4096 ** 2;
    row(`soup 4096², 1,000 generations, ${algorithm}`, `${perCell.toFixed(2)} bytes a cell`);
  }
  for (const calls of [1000, 10_000]) {
    const { peak } = await measure(GLIDER, TILES, calls, (board) => board.advance(10_000) && board.bounds);
    row(`glider, ${count(calls * 10_000)} generations, tiles`, `${mebibytes(peak)} MiB`);
  }
}
