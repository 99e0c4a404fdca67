import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { readZip } from "../../../../wasm/api/zip.ts";
import { importBackup, writeBackup } from "../../../../web/page/storage/backup.ts";
import { RuleFiles } from "../../../../web/page/storage/rule-files.ts";
import { Searches } from "../../../../web/page/workspace/searches.ts";
import { ruleFile } from "../../../cases/tables.ts";
import { cellsOf, GLIDER } from "../../../support/cells.ts";
import { Browser, type Tab } from "../../../support/tab.ts";

const SEARCH = {
  census: {
    rule: "B3/S23",
    seed: "s",
    soups: 1,
    ranges: [[0, 1]],
    objects: { xs4_33: 2 },
    samples: { xs4_33: [0] },
    unsettled: [],
  },
  rule: { source: "B3/S23", label: { en: "B3/S23", fr: "B3/S23" } },
  goal: Number.POSITIVE_INFINITY,
  date: 1,
};

async function exported(context) {
  const tab = await new Browser(context).newTab();
  await tab.open(`#N ../Glider\n${GLIDER}`);
  await tab.open("........\n..***...\n........");
  await tab.goTo(10);
  await tab.drag("draw", [9, 9], [10, 9]);
  await tab.goTo(12);
  await tab.autosave.rename(tab.autosave.key, "Été");
  await tab.workspace.part(RuleFiles).remember({ name: "East", text: ruleFile() });
  await tab.workspace.part(Searches).keep(SEARCH);
  return { tab, zip: new Uint8Array(await (await writeBackup(tab.workspace)).arrayBuffer()) };
}

async function everything(tab: Tab) {
  const entries = await tab.entries();
  const timelines = await Promise.all(entries.map(({ key }) => tab.timeline(key)));
  return entries.map(({ title, name, generation, scene }, i) => ({
    title,
    name,
    generation,
    scene,
    ...timelines[i],
  }));
}

test("an export brings every board, timeline, rule and search to another browser, once", async (context) => {
  const { tab, zip } = await exported(context);
  const other = await new Browser(context).newTab();
  assert.equal((await importBackup(other.workspace, readZip(zip))).en, "Boards added to My work: 2.");
  assert.match((await importBackup(other.workspace, readZip(zip))).en, /: 0\. Already here: 2/);
  assert.deepEqual(await everything(other), await everything(tab));
  assert.equal(await other.workspace.part(RuleFiles).find("east"), ruleFile());
  assert.deepEqual(other.workspace.part(Searches).all, [SEARCH]);
  await other.reopen((await other.entries())[0].key);
  const text = (one: Tab) => one.workspace.call("save", "text", "en");
  assert.equal(await text(other), await text(tab));
});

test("its files open as patterns, and importing it never replaces later work", async (context) => {
  const { tab, zip } = await exported(context);
  assert.deepEqual(await cellsOf(unzipSync(zip)["boards/2-Glider/now.mc.gz"]), await cellsOf(GLIDER));
  await tab.drag("draw", [20, 20]);
  const [later] = await everything(tab);
  await importBackup(tab.workspace, readZip(zip));
  const all = await everything(tab);
  assert.deepEqual([all.length, all[0]], [3, later]);
});

test("an export that is damaged or too new is refused whole", async (context) => {
  const files = unzipSync((await exported(context)).zip);
  const other = await new Browser(context).newTab();
  const contents = new TextDecoder().decode(files["my-work.json"]);
  const { "boards/2-Glider/now.mc.gz": _, ...lacking } = files;
  for (const [damaged, words] of [
    [lacking, /part of it is missing/],
    [{ ...files, "my-work.json": strToU8(contents.slice(0, -9)) }, /not a whole export/],
    [
      { ...files, "my-work.json": strToU8(contents.replace('"title":null', '"title":7')) },
      /not a whole export/,
    ],
    [{ ...files, "my-work.json": strToU8(contents.replace('"version":1', '"version":2')) }, /newer Vivarium/],
  ])
    await assert.rejects(importBackup(other.workspace, readZip(zipSync(damaged))), words);
  assert.deepEqual(await other.entries(), []);
});
