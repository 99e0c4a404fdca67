import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { setAbout } from "../../../../web/page/dialogs/describe.ts";
import { Clipboard } from "../../../../web/page/tools/clipboard.ts";
import { afterLife, at, cellsOf, cellsOn, GLIDER, rle } from "../../../support/cells.ts";
import { Browser, cell } from "../../../support/tab.ts";

const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

async function tabOn(context, source: string) {
  const tab = await new Browser(context).newTab();
  await tab.open(source);
  return tab;
}

const nudge = async (tab, ...sides: string[]) => {
  for (const side of sides) await tab.workspace.command("nudge").run(`arrow${side}`);
};

async function after(source: string, generations: number) {
  const board = await Board.open(source);
  board.advance(generations);
  return cellsOn(board);
}

test("arrows nudge the selection: over a torus's edge, along a slice, and by whole triangles", async (context) => {
  const tab = await tabOn(context, `#CXRLE Pos=2,0\n${rle("B3/S23:T8,8", "2o!")}`);
  assert.equal(tab.workspace.command("nudge").applies(), false);
  await tab.run("selectAll");
  await nudge(tab, "right", "up");
  assert.deepEqual(await tab.cells(), ["-4,-1", "3,-1"]);
  await tab.run("undo");
  assert.deepEqual(await tab.cells(), ["-4,0", "3,0"]);

  await tab.open(rle("R2,C2,S10-15,B10-13,NL", "2o!"));
  await tab.run("selectAll");
  await nudge(tab, "right");
  assert.deepEqual(await tab.cells(), ["2,0", "3,0"]);

  await tab.open(rle("3D4/4", "o!"));
  tab.workspace.viewer.setAxis("x");
  await tab.run("selectAll");
  await nudge(tab, "right", "down");
  assert.deepEqual(await tab.cells(), ["0,1,1"]);
});

test("the selection advances alone, leaves its frame, and survives a reload", async (context) => {
  let tab = await tabOn(context, "bo$2bo$3o8$20b3o!");
  const glider = await cellsOf(GLIDER);
  await tab.drag("select", [0, 0], [2, 2]);
  for (let generations = 1; generations <= 9; generations++) {
    await tab.run("advanceSelection");
    assert.deepEqual(
      await tab.cells(),
      [...afterLife(glider, generations), "20,10", "21,10", "22,10"].sort(),
    );
  }
  await tab.run("undo");
  tab = await tab.reload();
  assert.deepEqual(await tab.cells(), [...afterLife(glider, 8), "20,10", "21,10", "22,10"].sort());
  assert.equal(tab.status.generation, 0n);
});

test("advancing all of a pattern is running it, on every grid", async (context) => {
  const tab = await tabOn(context, "");
  for (const [rule, body, generations] of [
    ["B245/S3H", "obo$4bo$2bo$bo2bobo$3bo$5bo!", 3],
    ["3D4/4", "2o$2o/obo$bo!", 3],
    ["B3/S23:T9,9", GLIDER, 3],
    ["B3/S23+Zombies", "3A$A!", 3],
    ["R2,C2,S10-15,B10-13,NL", "3bobo$b5obo$5o2b2o$b3o3bo$4bobo!", 3],
    ["B013568/S01", "3o$o2bo!", 6],
  ] as const) {
    await tab.open(rle(rule, body));
    await tab.run("selectAll", "advanceSelection", "advanceSelection", "advanceSelection");
    assert.deepEqual(await tab.cells(), await after(rle(rule, body), generations), rule);
  }
});

test("a paste is given its phase and nudged before it is placed", async (context) => {
  const tab = await tabOn(context, "");
  await tab.workspace.part(Clipboard).float("3o!");
  tab.workspace.toolbox.tool.hover(cell(2, 2));
  await tab.run("advanceSelection");
  await nudge(tab, "left");
  await tab.run("place");
  assert.deepEqual(await tab.cells(), ["1,1", "1,2", "1,3"]);
  await tab.workspace.part(Clipboard).float("o!");
  await assert.rejects(tab.run("advanceSelection"), /would die out/);
});

test("each paste mode is an undo step on what floats", async (context) => {
  const tab = await tabOn(context, "4o!");
  await tab.workspace.part(Clipboard).float("obo$o!");
  tab.workspace.toolbox.tool.hover(cell(1, 0));
  await tab.run("place");
  const modes = {
    or: ["0,0", "0,1", "1,0", "2,0", "3,0"],
    copy: ["0,0", "0,1", "2,0", "3,0"],
    xor: ["0,1", "1,0", "3,0"],
  };
  for (const [mode, cells] of Object.entries(modes)) {
    assert.deepEqual([tab.status.pasteMode, await tab.cells()], [mode, cells]);
    await tab.run("pasteMode");
  }
  await tab.run("undo");
  assert.deepEqual([tab.status.pasteMode, await tab.cells()], ["xor", modes.xor]);
});

test("undoing an edit, or a paste, leaves the paste mode as it was chosen", async (context) => {
  const tab = await tabOn(context, "4o!");
  await tab.drag("draw", [9, 9]);
  await tab.workspace.part(Clipboard).float("2o!");
  await tab.run("pasteMode", "place");
  for (const step of ["undo", "undo", "redo", "redo"]) {
    await tab.run(step);
    assert.equal(tab.status.pasteMode, "copy");
  }
});

test("X places a paste where its preview is, even out of the middle of the view", async (context) => {
  const tab = await tabOn(context, "o!");
  await tab.workspace.part(Clipboard).float("o!");
  tab.workspace.toolbox.tool.hover(cell(5, -3));
  tab.workspace.toolbox.tap();
  await tab.settle();
  assert.deepEqual(await tab.cells(), ["0,0", "5,-3"]);
});

test("copying or cutting no cells leaves the clipboard and the history alone", async (context) => {
  const tab = await tabOn(context, GLIDER);
  tab.browser.clipboard.text = "precious";
  await tab.drag("select", [10, 10], [14, 14]);
  const { revision } = tab.status;
  await tab.run("copy", "cut");
  assert.deepEqual([tab.browser.clipboard.text, tab.status.revision], ["precious", revision]);
  assert.match(tab.notices, /nothing was copied/);
});

test("generation 0 starts a timeline, and the old one is an undo away and in My work", async (context) => {
  let tab = await tabOn(context, GLIDER);
  await tab.goTo(7);
  const cells = await tab.cells();
  await tab.run("zeroGeneration", "undo");
  assert.deepEqual([tab.status.first, tab.status.generation], [0n, 7n]);
  await tab.run("redo");
  tab = await tab.reload();
  assert.deepEqual([tab.status.generation, tab.status.last, await tab.cells()], [0n, 0n, cells]);
  assert.deepEqual(
    (await tab.entries()).map(({ generation }) => generation),
    [0n, 7n],
  );

  await tab.open(rle("B013568/S01", "3o!"));
  await tab.goTo(1);
  await assert.rejects(tab.run("zeroGeneration"), /odd and even/);
});

test("a seed gives one soup, of its size and density, and not past the edges", async (context) => {
  const tab = await tabOn(context, rle("B3/S23:T100,100", "o!"));
  const make = async (seed: number, right = 49) => {
    const box = { min: at(-50, 0), max: at(right, 39) };
    await tab.workspace.call("newSoup", { box, density: 0.2, seed }, { name: "", author: "", comments: [] });
    return tab.cells();
  };
  const [first, second] = [await make(1), await make(2)];
  assert.notDeepEqual(second, first);
  assert.deepEqual(await make(1), first);
  assert.ok(Math.abs(first.length - 800) < 100);
  await assert.rejects(make(1, 50), /does not fit/);
  await tab.run("undo");
  assert.deepEqual(await tab.cells(), second);
});

test("a name and comments hold on the whole timeline, and are copied with the whole pattern", async (context) => {
  let tab = await tabOn(context, `#N Old\n${GLIDER}`);
  await tab.goTo(4);
  await tab.drag("draw", [20, 20]);
  await tab.goTo(9);
  await tab.goTo(2);
  await tab.autosave.rename(tab.autosave.key, "Title");
  const about = { name: "Planeur <b>", author: "Moi", comments: ["One", "", "x = 1, y = 1 !"] };
  await setAbout(tab.workspace, about);
  await tab.run("undo");
  assert.deepEqual([tab.autosave.name, tab.status.about.comments, tab.status.generation], ["Title", [], 2n]);
  await tab.run("redo");
  tab = await tab.reload();
  assert.deepEqual([tab.autosave.name, tab.status.generation, tab.status.last], [about.name, 2n, 9n]);
  for (const generation of [0, 4]) {
    await tab.goTo(generation);
    assert.deepEqual(tab.status.about, about);
  }
  assert.ok((await tab.cells()).includes("20,20"));
  await tab.run("selectAll", "copy");
  assert.deepEqual((await Board.open(tab.browser.clipboard.text)).about, about);
  await tab.drag("select", [30, 30], [19, 19]);
  await tab.run("copy");
  assert.doesNotMatch(tab.browser.clipboard.text, /Planeur/);
});

test("the patterns of a text are told apart, each with its own name and rule", async (context) => {
  const { workspace } = await tabOn(context, "");
  const [life, high] = [rle("B3/S23", GLIDER), rle("B36/S23", "3o!")];
  for (const [text, expected] of [
    [`#N A\n${life}\n#N B\n#C More\n${high}`, "A 5, B 3"],
    [`Try:\r\n${life}\r\n\r\nOr this one!\r\n#N B\r\n${high}\r\nThanks`, "5, B 3"],
    [`[code]${life}[/code] and [code]#N B\n${high}[/code]`, "5, B 3"],
    ["```\n.*.\n***\n```\nthen\n```sh\nnpm test\n```\n```\n2o!\n```", "4, 2"],
    [`${GLIDER}\n3o!`, "5, 3"],
    ["xs4_33\nxq4_153\nxp2_7", "4, 5, 3"],
    ["!Name: A\nOO\nOO\n\n!Name: B\n!Blinks\nOOO", "A 4, B 3"],
    ["#Life 1.06\n0 0\n1 1\n#Life 1.06\n5 5", "2, 1"],
    [`${rle("3D4/4", "o/o!")}\n${rle("3D4/4", "3o/o!")}`, "2, 4"],
    ["Generation 1\n....\n.**.\n.*..\n\nGeneration 2\n....\n.**.\n.**.", "3, 4"],
    [`${life}\n${rle("Unheard", "o!")}`, "5, ?"],
    [`#C x = 1, y = 1\n${life}\n#C [[ ZOOM 4 ]]`, ""],
    ["x = 3, y = 3\nbo$2bo$\n3o!", ""],
    ["bo$2bo$\n3o!", ""],
    [`${life}\nIt starts at x = 3, y = 4.`, ""],
    [`Try ${life}\nor ${high}`, "5, 3"],
    [rle("3D4/4", "o/o!"), ""],
    ["Generation 1\n4 8\n........\n....*...\n...**...\n........", ""],
  ]) {
    const found = await workspace.call("patternsIn", text);
    const summary = found.map(({ facts }) => (facts ? `${facts.name} ${facts.population}`.trim() : "?"));
    assert.equal(summary.join(", "), expected, text);
  }
  const [first, second] = await workspace.call("patternsIn", `${life}\n#C [[ ZOOM 4 ]]\n#C Second\n${high}`);
  assert.deepEqual(
    [/ZOOM/.test(first.text), /Second/.test(second.text), second.facts.rule.en],
    [true, true, "B36/S23"],
  );
});

test("no grid caps a selection's cells", async (context) => {
  const tab = await tabOn(context, "");
  const sheet = "1100o$".repeat(1000);
  for (const [rule, body, population] of [
    ["B2/S34H", sheet, 1_100_000n],
    ["B3/S23:T1200,1200", sheet, 1_100_000n],
    ["3D4/4", `${"110o$".repeat(100)}/`.repeat(100), 1_100_000n],
  ] as const) {
    await tab.open(rle(rule, `${body}!`));
    await tab.run("selectAll", "flipDown");
    await nudge(tab, "right");
    await tab.run("cut");
    assert.equal(tab.status.population, 0n, rule);
    await tab.workspace.part(Clipboard).readAndPaste();
    await tab.run("place");
    assert.equal(tab.status.population, population, rule);
  }
});

test("a gun at generation 10^30 is copied whole, as Macrocell", async (context) => {
  const tab = await tabOn(context, GUN);
  await tab.goTo(10n ** 30n);
  await tab.run("selectAll", "copy");
  assert.equal((await Board.open(tab.browser.clipboard.text)).population, tab.status.population);
  assert.match(tab.notices, /Macrocell/);
});
