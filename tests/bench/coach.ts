/** How long a learner waits for the coach: on a megabyte of text, and on a right Python function. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check } from "../../lib/kata.js";
import { vivarium } from "../support/command.ts";
import { randomFrom } from "../wasm/kata/learner.ts";
import { PROGRAMS } from "../wasm/kata/mutants/programs.ts";
import { row, seconds, table } from "./report.ts";

/** A soup on a torus, printed until there is a megabyte of it. */
function printed({ side, survival = [2, 3], symbols = [".", "*"], between = "" }) {
  const random = randomFrom(1);
  let cells = Uint8Array.from({ length: side * side }, () => Number(random() < 0.35));
  const at = (x, y) => cells[((y + side) % side) * side + ((x + side) % side)];
  const texts = [];
  for (let bytes = 0; bytes < 1e6; bytes += Buffer.byteLength(texts.at(-1))) {
    const rowAt = (y) => Array.from({ length: side }, (_, x) => symbols[at(x, y)]).join(between);
    texts.push(
      `Generation ${texts.length}\n${Array.from({ length: side }, (_, y) => rowAt(y)).join("\n")}\n\n`,
    );
    cells = cells.map((cell, index) => {
      let count = -cell;
      for (const dy of [-1, 0, 1])
        for (const dx of [-1, 0, 1]) count += at((index % side) + dx, Math.floor(index / side) + dy);
      return Number(cell ? survival.includes(count) : count === 3);
    });
  }
  return texts.join("");
}

async function bestOfThree(action) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const start = performance.now();
    await action();
    times.push((performance.now() - start) / 1000);
  }
  return seconds(Math.min(...times));
}

function requireVerdict(name, verdict, expected) {
  if (verdict !== expected) throw new Error(`${name}: ${verdict}, not ${expected}`);
}

export async function reportCoach() {
  table("The coach", "Work", "s");
  for (const [name, text, expected] of [
    ["1 MB of 50×50 grids, right", printed({ side: 50 }), "right"],
    ["1 MB of 50×50 grids, wrong", printed({ side: 50, survival: [2, 3, 4] }), "wrong"],
    ["1 MB of 707×707 grids, wrong", printed({ side: 707, survival: [2, 3, 4] }), "wrong"],
    [
      "1 MB of `false, true`, right",
      printed({ side: 30, symbols: ["false", "true"], between: ", " }),
      "right",
    ],
    ["1 MB of 3×3 grids, right", "...\n***\n...\n\n.*.\n.*.\n.*.\n\n".repeat(38_500), "right"],
  ])
    row(name, await bestOfThree(async () => requireVerdict(name, (await check(text)).verdict, expected)));
  const folder = mkdtempSync(join(tmpdir(), "vivarium-bench-"));
  for (const rule of ["life", "3d+zombies+colours"]) {
    const { file, source } = PROGRAMS.find(({ kata, file }) => kata.rule === rule && file.endsWith(".py"));
    writeFileSync(join(folder, file), source);
    const args = ["check", "--call", join(folder, file), "--rule", rule, "--to", "json"];
    const time = await bestOfThree(() =>
      requireVerdict(rule, JSON.parse(vivarium(args).stdout).verdict, "right"),
    );
    row(`\`--call\` on right Python, ${rule}`, time);
  }
  rmSync(folder, { recursive: true });
}
