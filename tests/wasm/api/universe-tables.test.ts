import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { differenceFromGolly, gollyRules, hasGolly } from "../../conformance/golly.ts";

let seed = 7;
const random = (below) => {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
};
const pick = (items) => items[random(items.length)];
const shuffled = (items) =>
  items
    .map((item) => [random(1000), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** Variables whose sets are in no order, some bound, and lines that do match. */
function randomTable(name, neighbourhood, neighbours, symmetries) {
  const states = [0, 1, 2, 3];
  const names = ["a", "B", "c1", "c10", "d", "e", "f", "g", "h"];
  const variables = names.map((each) => `var ${each}={${shuffled(states).slice(random(2))}}`);
  const lines = Array.from({ length: 12 }, () => {
    const inputs = shuffled(names).slice(0, neighbours + 1);
    // Golly expands `permute` in full, so such a line gets few different variables.
    for (let i = 0; i < (symmetries === "permute" ? neighbours : 2); i++)
      inputs[random(inputs.length)] = random(2) ? pick(states) : pick(inputs);
    return [...inputs, random(2) ? pick(states) : pick(inputs)].join(",");
  });
  const empty = Array(neighbours + 2).fill(0);
  const settings = ["n_states:4", `neighborhood:${neighbourhood}`, `symmetries:${symmetries}`];
  return [`@RULE ${name}`, "@TABLE", ...settings, ...variables, empty, ...lines, ""].join("\n");
}

async function expectAsGolly(rule, states, generations, options) {
  const universe = await Universe.open("", { rule });
  for (let cell = 0; cell < 300; cell++) universe.set({ x: random(24), y: random(24) }, states());
  const start = universe.save("rle");
  universe.advance(generations);
  assert.ok(universe.population > 0n);
  assert.equal(await differenceFromGolly(universe, start, options), null, rule.slice(0, 1000));
}

describe("Rule tables run as in Golly", { skip: !hasGolly() && "Golly is not installed" }, () => {
  const rules = mkdtempSync(join(tmpdir(), "vivarium-tables-"));
  after(() => rmSync(rules, { recursive: true }));

  for (const [neighbourhood, neighbours, symmetries] of [
    ["Moore", 8, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"],
    ["vonNeumann", 4, "none rotate4 rotate4reflect reflect_horizontal permute"],
    ["hexagonal", 6, "none rotate2 rotate3 rotate6 rotate6reflect permute"],
    ["oneDimensional", 2, "none reflect permute"],
  ]) {
    test(`random ${neighbourhood} tables`, async () => {
      for (const symmetry of symmetries.split(" ")) {
        const name = `${neighbourhood}-${symmetry}`;
        const table = randomTable(name, neighbourhood, neighbours, symmetry);
        writeFileSync(join(rules, `${name}.rule`), table);
        await expectAsGolly(table, () => random(4), 9, { rules });
      }
    });
  }

  test("the built-in tables, with ants that meet", async () => {
    await expectAsGolly("WireWorld", () => random(4), 40);
    await expectAsGolly("Langtons-Ant", () => random(random(5) ? 2 : 10), 500);
    await expectAsGolly("LangtonsAnt_LLRR", () => random(random(5) ? 4 : 20), 500);
  });

  test("every rule file in Golly's package, on a soup of its states", async () => {
    for (const file of readdirSync(gollyRules).filter((name) => name.endsWith(".rule"))) {
      // Some of these tables have the name of a rule that is built in.
      const text = readFileSync(join(gollyRules, file), "utf8").replace(/^@RULE .*/, "@RULE Copy");
      writeFileSync(join(rules, "Copy.rule"), text);
      const count = /^(?:n|num)_states[:=] *(\d+)/m.exec(text)?.[1];
      if (count) await expectAsGolly(text, () => random(Number(count)), 3, { rules });
    }
  });
});
