// The links, the storage and the zip of My work that the page wrote in 1.2.0.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertFields, contentIn, drifterUnder } from "../1.1.0/common.ts";
import {
  boardOn,
  chooseScript,
  closeDialog,
  continueCensus,
  goTo,
  importWork,
  isLooping,
  openConsole,
  openFromCollection,
  openFromLexicon,
  openPattern,
  openTableEditor,
  openWork,
  reset,
  runScript,
  scriptOn,
} from "../adapter.ts";
import { eventually, newTab } from "../browser.ts";
import { serve, Universe } from "../package.ts";
import { returnTo } from "./storage.ts";
import { written } from "./written.ts";

const { url, close } = await serve("--port", "0");
after(close);

const VISIT = written("visit");

const shown = async (page) => contentIn(await boardOn(page));
const cellsOn = async (page) => (await shown(page)).cells;

async function assertBoard(page, { now, about, timeline = [], start }) {
  await eventually(() => shown(page), now);
  if (about) assertFields((await Universe.open(await boardOn(page))).about, about);
  for (const moment of timeline) {
    await goTo(page, moment.generation);
    await eventually(() => shown(page), moment);
  }
  if (!start) return;
  await reset(page);
  await eventually(() => shown(page), start);
}

for (const { name, fragment, looping, ...board } of written("shares")) {
  test(`a link opens: ${name}`, async (context) => {
    const page = await newTab(context);
    await page.goto(url + fragment);
    if (looping !== undefined) await eventually(() => isLooping(page), looping);
    await assertBoard(page, board);
  });
}

/** Checks what both the browser's storage and the exported zip hold. */
async function assertWork(context, page) {
  for (const { what, name, board } of VISIT.entries) {
    await context.test(`it lists and opens ${what}`, async () => {
      await openWork(page, name);
      await assertBoard(page, board);
    });
  }
  await context.test("a pattern finds a remembered rule", async () => {
    await openPattern(page, drifterUnder("Kept"));
    await eventually(async () => (await shown(page)).rule, "Kept");
  });
  await context.test("a census goes on to the counts of an unbroken one", async () => {
    await openWork(page, "Newest");
    assertFields(await continueCensus(page, VISIT.continued.soups), VISIT.continued);
  });
}

test("the storage of a visit", async (context) => {
  const page = await returnTo(context, url.href, VISIT.storage);
  await context.test("a new tab opens on the newest work", () => eventually(() => shown(page), VISIT.newest));
  await context.test("a table that was not applied waits in the editor", async () => {
    const editor = await openTableEditor(page);
    await eventually(() => editor.inputValue(), VISIT.draft);
    await closeDialog(page);
  });
  await assertWork(context, page);
  await context.test("a collection's patterns open, with the rule file that came with them", async () => {
    for (const { name, now } of VISIT.collected) {
      await openFromCollection(page, "mine", name);
      await eventually(() => shown(page), now);
    }
  });
  await context.test("a lexicon has its prose and its diagrams", async () => {
    assert.match(await openFromLexicon(page, "lexicon", "block"), /It stays still, unlike the blinker\./);
    await eventually(() => cellsOn(page), "0,0 0,1 1,0 1,1");
  });
  await context.test("the console has its scripts, and they run", async () => {
    await openConsole(page);
    for (const [name, code] of Object.entries(VISIT.scripts)) {
      await chooseScript(page, name);
      await eventually(() => scriptOn(page), code);
    }
    await runScript(page);
    await eventually(() => cellsOn(page), "1,-1 1,0 1,1 2,-1 2,0 2,1 3,-1 3,0 3,1");
  });
});

test("the zip of My work, imported in another browser", async (context) => {
  const page = await newTab(context, { reducedMotion: "reduce" });
  await page.goto(url.href);
  await importWork(page, readFileSync(new URL("written/my-work.zip", import.meta.url)));
  await assertWork(context, page);
});
