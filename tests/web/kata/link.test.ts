import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { linkedCodeOf, readLink, writeLink } from "../../../web/kata/link.ts";

const packed = (text) => deflateSync(text).toString("base64url");

test("links of version 1 open", async () => {
  assert.deepEqual(await readLink("#v=1&stage=staysDead"), { stage: "staysDead", requirements: [] });
  assert.deepEqual(
    await readLink("#v=1&stage=3d&with=infinite+zombies+3d&language=python&code=eJxTVji8kperILG4mAsAFYMDiA"),
    {
      stage: "3d",
      requirements: ["infinite", "zombies", "3d"],
      language: "python",
      linked: { packed: "eJxTVji8kperILG4mAsAFYMDiA", code: "# é\npass\n" },
    },
  );
});

test("a link comes back as it was written", async () => {
  const code = 'const s = "&=#%+ 🧟";\n';
  const link = {
    stage: "colours",
    requirements: ["colours", "hexagons"],
    language: "javascript",
    linked: await linkedCodeOf(code),
  };
  assert.deepEqual(await readLink(writeLink(link)), link);
});

test("a link typed by hand gets the requirement that its stage needs, and only one grid", async () => {
  assert.deepEqual((await readLink("#v=1&stage=zombies")).requirements, ["zombies"]);
  assert.deepEqual((await readLink("#v=1&stage=3d&with=hexagons+infinite")).requirements, ["infinite", "3d"]);
});

test("a damaged link, a later one and one that unpacks to megabytes are refused with their cause", async () => {
  const start = "#v=1&stage=survival&language=python&code=";
  for (const fragment of [
    "#v=1&stage=surv",
    "#v=1&stage=3d&with=infin",
    start,
    start + packed("pass").slice(0, -2),
    start + packed(" ".repeat(5e6)),
  ])
    await assert.rejects(readLink(fragment), /damaged/, fragment.slice(0, 60));
  await assert.rejects(readLink("#v=2&stage=survival"), /later version/);
});
