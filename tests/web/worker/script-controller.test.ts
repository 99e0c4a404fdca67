import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { writeLink } from "../../../web/page/storage/links.ts";
import { Framing } from "../../../web/page/workspace/framing.ts";
import { open } from "../../../web/page/workspace/opening.ts";
import { GLIDER } from "../../support/cells.ts";
import { opened, watching } from "../../support/watched-tab.ts";

test("later pastes are made once, whichever way a generation is reached or reopened", async (context) => {
  const script =
    "PASTEMODE XOR PASTE 2o$2o! -9 0 PASTET 10 PASTE 3o! 0 -9 PASTET EVERY 20 25 PASTE bo$2bo$3o! 30 0";
  const expected = async (generation) => {
    const universe = await Universe.open(GLIDER);
    const add = async (body, x, y) =>
      universe.paste(await Universe.open(body), { at: { x, y }, mode: "xor" });
    await add("2o$2o!", -9, 0);
    for (let now = 1; now <= generation; now++) {
      universe.advance(1);
      if (now === 10) await add("3o!", 0, -9);
      if (now >= 25 && now % 20 === 5) await add("bo$2bo$3o!", 30, 0);
    }
    return [...universe.cells()].map(({ x, y }) => `${x},${y}`).sort();
  };
  const { browser, tab, workspace, cells, goTo } = await opened(context, `#C [[ ${script} ]]\n${GLIDER}`);
  for (const generation of [9, 10, 200, 45, 44, 0, 25]) {
    await goTo(generation);
    assert.deepEqual(await cells(), await expected(generation), `${generation}`);
  }
  const saved = await workspace.call("saveShared", "", 9999);
  const fragment = await writeLink(saved, workspace.part(Framing).currentScene);
  await workspace.call("checkpoint");
  await tab.autosave.flush();
  const reloaded = watching(await browser.newTab());
  const linked = watching(await browser.newTab({ fragment }));
  await open(workspace, saved.text);
  for (const copy of [reloaded, linked, watching(tab)]) {
    assert.deepEqual(await copy.cells(), await expected(25));
    await copy.goTo(70);
    assert.deepEqual(await copy.cells(), await expected(70));
  }
  await reloaded.goTo(0);
  assert.deepEqual(await reloaded.cells(), await expected(0));
});

test("a link that was made without obeying its script keeps its cells", async (context) => {
  const { browser, workspace } = await opened(context, GLIDER);
  const stored = { text: `#C [[ PASTE 2o$2o! 9 9 ]]\n${GLIDER}`, frame: null };
  const fragment = await writeLink(stored, workspace.part(Framing).currentScene);
  assert.equal((await browser.newTab({ fragment })).workspace.status.population, 5n);
});

test("a script's camera points at the same cells in a saved copy", async (context) => {
  const { workspace, viewer, player, settle, goTo } = await opened(
    context,
    `#C [[ ZOOM 8 X 10 Y -5 TRACK 1/4 1/4 ]]\n${GLIDER}`,
  );
  await settle();
  assert.deepEqual([viewer.middle, viewer.camera.zoom], [{ u: 11n, v: -4n }, 3]);
  await goTo(40);
  await open(workspace, await player.call("save", "rle", "en"));
  await settle();
  assert.deepEqual([viewer.middle, viewer.camera.zoom], [{ u: 21n, v: 6n }, 3]);
});

test("a script moves with a pattern that is brought inside new edges", async (context) => {
  const { player, cells, goTo } = await opened(
    context,
    "#CXRLE Pos=500,500\n#C [[ PASTET 1 PASTE o! 504 500 ]]\n2o$2o!",
  );
  await player.call("setRule", "B3/S23:T20,20");
  await goTo(1);
  assert.deepEqual(await cells(), ["-1,-1", "-1,0", "0,-1", "0,0", "3,-1"]);
});

test("the view counts from the pattern's middle, wherever its position puts it", async (context) => {
  const { viewer, settle } = await opened(context, `#CXRLE Pos=200,-50\n#C [[ ZOOM 8 X 10 ]]\n${GLIDER}`);
  await settle();
  assert.deepEqual(viewer.middle, { u: 211n, v: -49n });
});
